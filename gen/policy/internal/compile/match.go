package compile

import (
	"slices"

	c "github.com/gloss/gloss/gen/policy/internal/celtext"
)

// match tests whether a request is worth judging: it has a key in the wrong place,
// it changes a key that is compared, or it has keys and is not [compiler.plain].
//
// A match condition can read no variable. It has the new object's annotations in
// m, and in keys the names of those that concern the group.
func (g *compiler) match() string {
	var misplaced []string
	for _, p := range g.places() {
		found := c.And(c.Not(crowded("m")), c.Exists("m", "k", g.concerns("k", false)))
		misplaced = append(misplaced, c.And(p.when, "object"+p.path+".optMap(m, "+found+").orValue(false)"))
	}
	doubtful := c.Given("keys", c.Map("m", "k", g.concerns("k", true), "k"), c.And("size(keys) > 0", c.Not(g.plain())))
	return c.And(c.Not(g.replacesPod()), c.Or(append(misplaced, c.Given("m", annotationsOf("object"), c.Or(crowded("m"), g.changed(), doubtful)))...))
}

// replacesPod tests whether a controller is creating a Pod. Its template may be older
// than the policy, and refusing it would turn an eviction into an outage.
func (g *compiler) replacesPod() string {
	controlled := c.Exists("object.metadata.?ownerReferences.orValue([])", "owner", "owner.?controller.orValue(false)")
	return c.And(c.Bool(slices.Contains(g.kinds, "Pod")), g.onKind([]string{"Pod"}), "oldObject == null", controlled)
}

// changed tests whether a request adds, edits or removes a key whose changes are compared.
func (g *compiler) changed() string {
	var names []string
	for _, j := range g.judges {
		for _, key := range j.keys() {
			if compared(key) {
				names = append(names, j.names.of(key)...)
			}
		}
	}
	slices.Sort(names)
	differs := c.Exists(c.Strings(slices.Compact(names)), "k", "old[?k] != m[?k]")
	return c.And("oldObject != null", c.Given("old", annotationsOf("oldObject"), differs))
}
