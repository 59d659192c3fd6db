package admissiontest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/gloss/gloss/gen/schema"
	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/model"
)

// editorSchema is the schema of some registries, run by a real validator.
type editorSchema = *jsonschema.Schema

func newSchema(registries []*model.Registry, _ pairs) editorSchema {
	compiler := jsonschema.NewCompiler()
	must(0, compiler.AddResource("annotations.json", must(jsonschema.UnmarshalJSON(bytes.NewReader(must(schema.Generate(registries)))))))
	return must(compiler.Compile("annotations.json"))
}

// compareSchema fails if the schema refuses a value that a parser has read and accepted.
func (c *comparison) compareSchema(obj registry.Object, document []byte) error {
	refusal, refused := errors.AsType[*jsonschema.ValidationError](c.schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(document)))))
	if !refused {
		return nil
	}
	c.count("refused by the schema")
	for _, key := range refusedKeys(refusal) {
		for i, parser := range c.parsers {
			report := parser.Judge(obj)
			rejects := slices.ContainsFunc(report.Findings, func(f registry.Finding) bool {
				return f.Key == key && slices.Contains([]registry.Code{
					registry.CodeInvalidValue, registry.CodeOutOfRange,
					registry.CodeWrongVariant, registry.CodeWrongKind, registry.CodeShadowedKey, registry.CodeUnknownKey, registry.CodeKnownMistake,
				}, f.Code)
			})
			if report.Owned && !rejects && c.indexes[i].Declares(key) {
				return fmt.Errorf("the schema refuses %s, which %s accepts: %w", key, c.registries[i].Name, refusal)
			}
		}
	}
	return nil
}

func refusedKeys(err *jsonschema.ValidationError) []string {
	var keys []string
	for _, cause := range err.Causes {
		keys = append(keys, refusedKeys(cause)...)
	}
	if len(err.Causes) == 0 {
		keys = append(keys, err.InstanceLocation[len(err.InstanceLocation)-1])
	}
	return keys
}
