package compile

import (
	"cmp"
	"slices"

	c "github.com/gloss/gloss/gen/policy/internal/celtext"
	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/model"
)

// The variables that every policy has, as they are read.
const (
	sides       = "variables.sides"
	object      = "variables.objects[s]"
	annotations = "variables.annotations[s]"
	// share is the length up to which a costly value is judged.
	share = "variables.share[s]"

	kind = "request.kind.kind"
)

// positions gives at least the indexes of a list, since a loop does not tell its own.
func positions(list string) string {
	const few = 8
	return c.If("size("+list+") <= "+c.Int(few), c.Range(0, few), "variables.positions")
}

func (g *compiler) declareCommon() {
	g.variable("sides", func() string { return "oldObject == null ? [0] : [0, 1]" })
	g.variable("objects", func() string { return "[dyn(object), dyn(oldObject)]" })
	g.variable("positions", func() string { return c.Range(0, MostKeys) })
	g.perSide("annotations", func() string { return annotationsOf(object) })
	g.perSide("share", func() string {
		total := c.Map(g.written(), "k", c.True, "size("+annotations+"[k])") + ".sum()"
		return c.If(total+" <= "+c.Int(MostCharacters), c.Int(MostCharacters), c.Int(MostCharacters)+" / size("+g.written()+")")
	})
}

func annotationsOf(object string) string { return object + ".metadata.?annotations.orValue({})" }

// onKind tests the object's kind. No kinds stand for all.
func (g *compiler) onKind(kinds []string) string {
	if len(kinds) == 0 || !slices.ContainsFunc(g.kinds, func(k string) bool { return !slices.Contains(kinds, k) }) {
		return c.True
	}
	return c.In(kind, kinds)
}

func (g *compiler) onService() string {
	return c.And(c.Bool(slices.Contains(g.kinds, "Service")), g.onKind([]string{"Service"}))
}

// factOf gives a member of the CEL variable object.
func (g *compiler) factOf(object string, address func() string, m model.Member) string {
	switch m.Field {
	case "kind":
		return kind
	case "address":
		return address()
	}
	field := map[string]string{
		"class": "loadBalancerClass", "trafficPolicy": "externalTrafficPolicy", "sourceRanges": "loadBalancerSourceRanges",
	}[m.Field]
	zero := codec{Type: m.Type}.zero()
	// The API server has applied every other default, but leaves this field out where it has no effect.
	unset := registry.If(m.Field == "trafficPolicy", `"Cluster"`, zero)
	return c.If(g.onService(), nativeField(object+".spec", cmp.Or(field, m.Field), unset), zero)
}

// nativeField reads a field of a Service's spec or port.
func nativeField(owner, field, unset string) string {
	if defaulted := []string{"type", "sessionAffinity", "protocol", "port"}; slices.Contains(defaulted, field) {
		return owner + "." + field
	}
	return owner + ".?" + field + ".orValue(" + unset + ")"
}

func (g *compiler) address() string {
	return g.perSide("address", func() string { return g.addressOf(object) })
}

func (g *compiler) addressOf(object string) string {
	first := object + ".?status.?loadBalancer.?ingress[?0]"
	return c.If(g.onKind([]string{"Service", "Ingress"}), first+".?hostname.or("+first+`.?ip).orValue("")`, `""`)
}

// published is [registry.Object.Published].
func (g *compiler) published() string {
	return c.Or(c.Not(g.onKind([]string{"Service", "Ingress"})), g.address()+` != ""`)
}

// refused lists the keys whose present value the controller could not apply.
func (g *compiler) refused() string {
	return g.perSide("refused", func() string {
		test := "condition.type == " + c.Quote(registry.ConditionChangeRefused) + ` && condition.status == "True"`
		messages := c.Map(object+".?status.?conditions.orValue([])", "condition", test, `condition.?message.orValue("")`)
		return c.If(g.onService(), messages+`[?0].orValue("").split(",")`, c.Empty)
	})
}

func (g *compiler) concerns(key string, annotation bool) string {
	var all []*names
	for _, j := range g.judges {
		all = append(all, j.names)
	}
	return concerns(key, annotation, all...)
}

func crowded(entries string) string { return "size(" + entries + ") > " + c.Int(MostKeys) }

// written lists the annotation keys that concern a registry of the policy.
func (g *compiler) written() string {
	return g.perSide("written", func() string {
		var listed, earlier []string
		for _, j := range g.judges {
			for _, table := range []string{j.fields(), j.mistakes()} {
				listed = append(listed, c.Map(table, "k", c.And("k in "+annotations, c.Not(c.Or(earlier...))), "k"))
				earlier = append(earlier, "k in "+table)
			}
		}
		return c.If(crowded(annotations), c.Concat(listed...), c.Map(annotations, "k", g.concerns("k", true), "k"))
	})
}

// place is a map, other than the annotations, in which people write keys.
type place struct{ name, path, when string }

func (g *compiler) places() []place {
	return []place{{"metadata.labels", ".metadata.?labels", c.True}, {"spec.selector", ".spec.?selector", g.onService()}}
}

// misplaced lists the keys that stand in such a map, as records with key, value and place.
func (g *compiler) misplaced() string {
	return g.perSide("misplaced", func() string {
		var lists []string
		for _, p := range g.places() {
			found := c.Map("m", "k", g.concerns("k", false), c.Record("string", "key", "k", "value", "m[k]", "place", c.Quote(p.name)))
			lists = append(lists, c.If(p.when, c.Let("m", object+p.path+".orValue({})", c.If(crowded("m"), c.Empty, found)), c.Empty))
		}
		return c.Concat(lists...)
	})
}
