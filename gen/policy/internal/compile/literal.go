package compile

import (
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"

	c "github.com/gloss/gloss/gen/policy/internal/celtext"
	"github.com/gloss/gloss/registry/eval"
	"github.com/gloss/gloss/registry/model"
)

// literal is the value of a text that the declaration holds. It is parsed here,
// because the API server converts constants even in a branch that is not taken.
func (t codec) literal(text string) string {
	value, _ := eval.Codec(t.Type).Parse(text)
	return constant(t.Type, value)
}

// record is a closed map or a one-of.
type record interface {
	traits.FieldTester
	traits.Indexer
}

func constant(t *model.Type, value ref.Val) string {
	var items []string
	switch v := value.(type) {
	case types.Bool:
		return c.Bool(bool(v))
	case types.Int:
		return c.Int(v)
	case types.String:
		return c.Quote(string(v))
	case types.Duration:
		return durationLiteral(v.Duration)
	case traits.Lister:
		for it := v.Iterator(); it.HasNext() == types.True; {
			items = append(items, constant(t.Item, it.Next()))
		}
	case traits.Mapper:
		for it := v.Iterator(); it.HasNext() == types.True; {
			name := it.Next()
			items = append(items, pair(constant(t.Key, name), constant(t.Item, v.Get(name))))
		}
		slices.Sort(items)
	case record:
		for _, m := range t.Members {
			if field := types.String(m.Field); v.IsSet(field) == types.True {
				if t.Kind == model.KindOneOf {
					return c.Record("dyn", m.Field, constant(m.Type, v.Get(field)))
				}
				items = append(items, pair(c.Quote(m.Name), constant(m.Type, v.Get(field))))
			}
		}
	}
	return c.List(items...)
}
