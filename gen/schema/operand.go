package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"

	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/eval"
	"github.com/gloss/gloss/registry/model"
)

// outcome is what conditions see of a key.
type outcome struct {
	value        ref.Val
	has, invalid bool
}

// zero returns the value of an invalid key, or nil for a type that is not compared here.
func zero(t *model.Type) ref.Val {
	return map[model.Kind]ref.Val{model.KindBool: types.False, model.KindInt: types.IntZero, model.KindText: types.String("")}[t.Kind]
}

// unset is the outcome of a deciding key that is not written. Its default has no condition.
func unset(key *model.Key) outcome {
	if len(key.Defaults) == 0 || key.Defaults[0].Words != "" {
		return outcome{value: zero(key.Type)}
	}
	value, _ := eval.Codec(key.Type).Parse(key.Defaults[0].Value)
	return outcome{value: value}
}

// read is the outcome of a text, as [registry.Read] has it.
func read(key *model.Key, text string) outcome {
	if key.Trim {
		text = strings.TrimSpace(text)
	}
	if text == "" && key.EmptyIsUnset {
		return unset(key)
	}
	codec := eval.Codec(key.Type)
	value, problem := codec.Parse(text)
	for i := 0; problem != nil && i < len(key.Legacy); i++ {
		if matches, _ := regexp.MatchString(key.Legacy[i].Regexp(), text); matches {
			value, problem = codec.Parse(key.Legacy[i].Means)
		}
	}
	if problem != nil {
		return outcome{value: zero(key.Type), invalid: true}
	}
	return outcome{value: value, has: true}
}

// annotation translates a test of a key, which compares it with no other values than those given.
func (t translator) annotation(field string, values []ref.Val, test func(outcome) bool) truth {
	key := &t.Keys[t.FieldIDs()[field]]
	switch {
	case len(key.Params) > 0 || key.Type.Unchecked() || len(values) > 0 && zero(key.Type) == nil:
		return unknown()
	case !slices.Contains(t.keysOn(t.kind), key):
		return known(test(outcome{value: zero(key.Type)}))
	}
	var paths [][]string
	for _, name := range t.names(key) {
		paths = append(paths, []string{"metadata", "annotations", name})
	}
	return firstWritten(paths, key, values, test)
}

// fact tells whether a field of the variable object has one of the values.
func (t translator) fact(field string, values []ref.Val) truth {
	test := func(o outcome) bool { return holds(values, o.value) }
	inSpec := func(name, byDefault string) truth {
		if t.kind != "Service" {
			return known(holds(values, types.String("")))
		}
		key := &model.Key{Type: &model.Type{Kind: model.KindText}, EmptyIsUnset: true, Defaults: []model.Default{{Value: byDefault}}}
		return firstWritten([][]string{{"spec", name}}, key, values, test)
	}
	switch field {
	case "type":
		return inSpec("type", "ClusterIP")
	case "class":
		return inSpec("loadBalancerClass", "")
	case "trafficPolicy":
		return inSpec("externalTrafficPolicy", "Cluster")
	case "sessionAffinity":
		return inSpec("sessionAffinity", "None")
	case "loadBalancerIP":
		return inSpec("loadBalancerIP", "")
	case "address":
		empty := holds(values, types.String(""))
		return published().choose(registry.If(empty && len(values) == 1, known(false), unknown()), known(empty))
	default:
		return unknown()
	}
}

// published tells whether the object has an address.
func published() truth {
	path, text := []string{"status", "loadBalancer", "ingress"}, &node{Type: "string", Pattern: "."}
	return truth{
		required(&node{Type: "array", MinItems: 1, Items: anyOf(required(text, "hostname"), required(text, "ip"))}, path...),
		optional(&node{Items: &node{Properties: map[string]*node{"hostname": among(""), "ip": among("")}}}, path...),
	}
}

// firstWritten translates a test of a key that is read from the first of the paths that is written.
func firstWritten(paths [][]string, key *model.Key, values []ref.Val, test func(outcome) bool) truth {
	side := func(test func(outcome) bool) *node {
		value, n := passing(key, values, test), constant(test(unset(key)))
		for _, path := range slices.Backward(paths) {
			if n.always() {
				n = optional(value, path...)
			} else {
				n = anyOf(required(value, path...), allOf(optional(constant(false), path...), n))
			}
		}
		return n
	}
	return truth{side(test), side(func(o outcome) bool { return !test(o) })}
}

// passing matches only texts whose outcome passes the test. It reads the texts
// that the key or the test names. One that is no spelling of those is either
// invalid, or has a value that the test does not know.
func passing(key *model.Key, values []ref.Val, test func(outcome) bool) *node {
	yes, no := key.Type.Spellings()
	texts := appendNew([]string{""}, slices.Concat(key.Type.Enum, yes, no)...)
	finite := len(texts) > 1
	for _, value := range values {
		texts = appendNew(texts, fmt.Sprint(value.Value()))
	}
	named := *key
	named.EmptyIsUnset = true
	named.Type = &model.Type{Kind: model.KindText, Enum: texts, IgnoreCase: key.Type.IgnoreCase}
	if key.Type.Kind == model.KindInt {
		named.Type.Kind = model.KindInt
	}
	rest := constant(false)
	// A duration has more spellings than those of its enumeration.
	closed := finite && zero(key.Type) != nil
	if spellings, err := keyPattern(&named); err == nil &&
		(takesAnyText(key.Type) || test(outcome{value: zero(key.Type)})) && (closed || test(outcome{value: types.NullValue, has: true})) {
		rest = &node{Type: "string", Not: &node{Pattern: "^" + spellings + "$"}}
	}
	for _, legacy := range key.Legacy {
		texts = appendNew(texts, legacy.Values...)
	}
	return anyOf(among(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !test(read(key, text)) })...), rest)
}
