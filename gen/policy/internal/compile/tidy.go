package compile

import (
	"regexp"
	"strings"

	c "github.com/gloss/gloss/gen/policy/internal/celtext"
	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/model"
)

// A list or map is tidy if it is ASCII and has no empty part, no escape, no
// repeated name and no space around a part. Splitting is then all there is to do.

// mayBeTidy reports whether a type's values can be tidy. Each of its delimiters
// must be one ASCII character, it must hold no map, and names that are spelt
// differently must differ.
func mayBeTidy(t *model.Type) bool {
	if t.Kind == model.KindMap && (codec{Type: t.Key}).value("name") != "name" {
		return false
	}
	single := regexp.MustCompile(`^[[:print:]]$`)
	return registry.All(delimiters(t), single.MatchString) && !holds(t, func(part *model.Type) bool { return part != t && isPairs(part) })
}

func delimiters(t *model.Type) []string {
	if isPairs(t) {
		return append(separators(t), t.Map.Eq())
	}
	return separators(t)
}

func isPairs(t *model.Type) bool { return t.Kind == model.KindMap || t.Kind == model.KindEntries }

// tidied drops the space that people write after each separator, where it is allowed.
func tidied(t *model.Type, text string) string {
	var separator string
	switch {
	case t.Kind == model.KindList && !t.List.NoSpace:
		separator = t.List.Sep()
	case isPairs(t) && !t.Map.NoSpace:
		separator = t.Map.Sep()
	}
	if strings.TrimSpace(separator) == "" {
		return text
	}
	return text + ".replace(" + c.Quote(separator+" ") + ", " + c.Quote(separator) + ")"
}

// isTidy tests all of tidiness but the names. A tidy codec may be given only a text that passes.
func isTidy(t *model.Type, text string) string {
	class := strings.ReplaceAll(regexp.QuoteMeta(strings.Join(delimiters(t), "")), "-", `\-`)
	if class == "" {
		return c.True
	}
	word := `[^[:^graph:]\\` + class + "]+"
	return c.Matches(text, "^"+word+"([ "+class+"]"+word+")*$")
}

func (t codec) validTidyPairs(text string) string {
	halves, name, value := t.nameAndValue()
	once := "size((" + c.Quote(t.Map.Sep()) + " + " + text + ").split(" + c.Quote(t.Map.Sep()) + " + " + name + " + " + c.Quote(t.Map.Eq()) + ")) == 2"
	each := c.And("size("+halves+") == 2", t.validPair(name, value), once)
	return c.And(sized(split(text, t.Map.Sep()), t.Map.Min, t.Map.Max), c.All(t.halves(text), halves, each))
}

// tidyMember reads one entry of a closed map, and parses no other.
func (t codec) tidyMember(text string, m model.Member) (has, value string) {
	all, start := "("+c.Quote(t.Map.Sep())+" + "+text+")", c.Quote(t.Map.Sep()+m.Name+t.Map.Eq())
	parsed := t.part(m.Type).value(split("rest", t.Map.Sep()) + "[0]")
	return all + ".contains(" + start + ")", all + ".split(" + start + ")[?1].optMap(rest, " + parsed + ").orValue(" + t.part(m.Type).zero() + ")"
}
