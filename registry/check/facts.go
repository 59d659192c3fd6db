package check

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/check/internal/manifest"
	"github.com/gloss/gloss/registry/model"
)

// kindOf returns the kind that registries know the object by. A custom resource
// that borrows a built-in name, such as Knative's Service, gets its group added.
func kindOf(o *manifest.Object) string {
	// A missing or misspelt apiVersion must not hide an object from its registry.
	if groups := model.GroupsOf(o.Kind); groups == nil || o.Group == "" || o.Group == "core" || slices.Contains(groups, o.Group) {
		return o.Kind
	}
	return o.Kind + "." + o.Group
}

func text(n *yaml.Node, path ...string) string { return manifest.Text(manifest.Get(n, path...)) }

// describe fills in the facts that conditions read, with the API server's defaults.
func describe(o *manifest.Object, obj *registry.Object) {
	obj.Deleting = text(o.Root, "metadata", "deletionTimestamp") != ""
	if ingress := manifest.Items(manifest.Get(o.Root, "status", "loadBalancer", "ingress")); len(ingress) > 0 {
		obj.Address = cmp.Or(text(ingress[0], "hostname"), text(ingress[0], "ip"))
	}
	obj.Refused = conditionKeys(o, registry.ConditionChangeRefused)
	if obj.Kind != "Service" {
		return
	}
	spec := manifest.Get(o.Root, "spec")
	obj.Type = cmp.Or(text(spec, "type"), "ClusterIP")
	obj.Class = text(spec, "loadBalancerClass")
	obj.TrafficPolicy = cmp.Or(text(spec, "externalTrafficPolicy"), "Cluster")
	obj.SessionAffinity = cmp.Or(text(spec, "sessionAffinity"), "None")
	obj.LoadBalancerIP = text(spec, "loadBalancerIP")
	obj.SourceRanges = texts(manifest.Get(spec, "loadBalancerSourceRanges"))
	for _, port := range manifest.Items(manifest.Get(spec, "ports")) {
		obj.Ports = append(obj.Ports, registry.Port{
			Name: text(port, "name"), Protocol: cmp.Or(text(port, "protocol"), "TCP"), Port: number(manifest.Get(port, "port")),
		})
	}
}

func texts(list *yaml.Node) []string {
	var result []string
	for _, item := range manifest.Items(list) {
		result = append(result, manifest.Text(item))
	}
	return result
}

// number reads a whole number in any of YAML's bases, and anything else as 0.
func number(n *yaml.Node) int32 {
	value, err := strconv.ParseInt(manifest.Text(n), 0, 32)
	if err != nil {
		return 0
	}
	return int32(value)
}

// conditionKeys returns the keys that a true status condition names.
func conditionKeys(o *manifest.Object, conditionType string) []string {
	for _, condition := range manifest.Items(manifest.Get(o.Root, "status", "conditions")) {
		if text(condition, "type") == conditionType && text(condition, "status") == "True" {
			return strings.Split(text(condition, "message"), ",")
		}
	}
	return nil
}
