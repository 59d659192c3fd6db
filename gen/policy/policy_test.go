package policy_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/gloss/gloss/gen/policy"
	"github.com/gloss/gloss/registry/catalog"
	"github.com/gloss/gloss/registry/model"
)

// What the policies do is tested in a real API server, in controller/internal/admissiontest.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func registries() []*model.Registry {
	return append(must(catalog.Load()), must(model.Decode(must(os.ReadFile("../internal/golden/shop/"+model.FileName)))))
}

// Client-side apply keeps a copy of an object in an annotation.
func TestPoliciesFitPlainKubectlApply(t *testing.T) {
	for document := range bytes.SplitSeq(must(policy.Manifests(registries(), policy.Options{})), []byte("\n---\n")) {
		var object struct{ Metadata struct{ Name string } }
		applied := must(yaml.YAMLToJSON(document))
		must(0, json.Unmarshal(applied, &object))
		t.Log(object.Metadata.Name, len(applied))
		if len(applied) > 255<<10 {
			t.Errorf("%s has %d bytes as JSON, and annotations may have 256 KiB", object.Metadata.Name, len(applied))
		}
	}
}

func TestOutputSaysWhenClientSideApplyIsOut(t *testing.T) {
	const notice = "# Needs kubectl apply --server-side"
	all := registries()
	if bytes.Contains(must(policy.Manifests(all, policy.Options{})), []byte(notice)) {
		t.Error("policies that fit have the notice")
	}
	shop := all[len(all)-1]
	shop.Keys[0].Consequence = strings.Repeat("It is refused. ", 256<<10/15)
	if !bytes.Contains(must(policy.Manifests([]*model.Registry{shop}, policy.Options{})), []byte(notice)) {
		t.Error("a policy that does not fit lacks the notice")
	}
}

func TestOutputIsReproducible(t *testing.T) {
	if !bytes.Equal(must(policy.Manifests(registries(), policy.Options{})), must(policy.Manifests(registries(), policy.Options{}))) {
		t.Error("two runs differ")
	}
}

func TestEveryGapIsInTheOutputAndOnThePage(t *testing.T) {
	output, page := string(must(policy.Manifests(registries(), policy.Options{}))), string(must(os.ReadFile("../../docs/guide/admission.md")))
	gaps := policy.Gaps(registries())
	if len(gaps) != 7 {
		t.Errorf("there are %d gaps; the registries are meant to show all seven", len(gaps))
	}
	for _, gap := range gaps {
		if !strings.Contains(page, "| "+gap.Name+" |") {
			t.Errorf("the page lacks the gap %q", gap.Name)
		}
		for _, line := range append([]string{"- " + gap.Name + ": " + gap.Text}, gap.Keys...) {
			if !strings.Contains(output, " "+line+"\n") {
				t.Errorf("the output lacks %q", line)
			}
		}
	}
}
