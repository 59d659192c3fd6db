package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/model"
)

// reading is one registry's declaration of a key.
type reading struct {
	registry *model.Registry
	key      *model.Key
}

// described returns a schema of a kind's annotations that refuses nothing, and
// gives completions and hover text whoever owns the object.
func described(kind string, sources []*source, d *definitions) *node {
	all := map[string][]reading{}
	for _, s := range sources {
		for _, key := range s.keysOn(kind) {
			for _, name := range s.names(key) {
				all[name] = append(all[name], reading{s.Registry, key})
			}
		}
	}
	annotations := &node{Properties: map[string]*node{}, PatternProperties: map[string]*node{}}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		first := all[name][0]
		use := d.add("key."+first.registry.Name+"."+first.key.Field, describe(all[name]))
		current := slices.ContainsFunc(all[name], func(r reading) bool { return r.registry.FullKey(r.key.Name) == name })
		if !current {
			use = &node{AllOf: []*node{use}, DeprecationMessage: "This is an old name. Write " + first.registry.FullKey(first.key.Name) + "."}
		}
		if len(first.key.Params) == 0 {
			annotations.Properties[name] = use
			continue
		}
		if current {
			// A pattern cannot be completed, so one instance stands for the rest.
			annotations.Properties[first.registry.FullKey(first.key.ExampleName)] = use
		}
		annotations.PatternProperties[templatePattern(name)] = use
	}
	return annotations
}

func describe(readers []reading) *node {
	n := &node{}
	var docs, deprecations []string
	for _, r := range readers {
		docs, n.Examples = append(docs, r.doc(len(readers) > 1)), appendNew(n.Examples, suggestions(r.key)...)
		if d := r.key.Deprecated; d != nil {
			deprecations = append(deprecations, strings.TrimSpace(registry.If(d.Use != "", "Use "+r.registry.FullKey(d.Use)+". ", "")+model.Plain(d.Message)))
		}
	}
	n.MarkdownDescription = strings.Join(docs, "\n\n---\n\n")
	n.Description, _, _ = strings.Cut(model.Plain(readers[0].key.Doc), "\n\n")
	if len(deprecations) == len(readers) {
		n.DeprecationMessage = strings.TrimSpace("This key is deprecated. " + deprecations[0])
	}
	return n
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// suggestions are the values that an editor offers.
func suggestions(key *model.Key) []string {
	switch t := key.Type; {
	case len(t.Enum) > 0:
		return t.Enum
	case t.Kind == model.KindBool:
		yes, no := t.Spellings()
		return slices.Concat(yes[:1], no[:min(len(no), 1)])
	default:
		return key.Examples
	}
}

// doc is the hover text, in Markdown.
func (r reading) doc(titled bool) string {
	facts := []string{"- Valid values: " + r.key.Type.Words()}
	if defaults := r.key.Defaults; len(defaults) > 0 {
		last := defaults[len(defaults)-1]
		value := registry.If(last.Words != "", last.Words, "`"+last.Value+"`")
		switch {
		case last.When != nil:
			value = "depends on other settings"
		case len(defaults) > 1:
			value += ", or another value depending on other settings"
		}
		facts = append(facts, "- Default: "+value)
	}
	var titles []string
	for _, name := range r.key.Only {
		titles = append(titles, r.registry.Variant(name).Title)
	}
	if len(titles) > 0 {
		facts = append(facts, "- Read for "+strings.Join(titles, " and ")+" only")
	}
	if slices.ContainsFunc(r.key.Changes, func(c registry.Change) bool { return c.Effect == registry.EffectRefused && c.Variant == "" }) {
		facts = append(facts, "- Cannot change once the object is running")
	}
	return registry.If(titled, "**"+r.registry.Owner+"**\n\n", "") + strings.TrimSpace(r.key.Doc) + "\n\n" + strings.Join(facts, "\n")
}
