package policy

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"github.com/td2spark/td2spark/internal/finding"
)

type schema = map[string]any

// Schema is the JSON Schema of a policy file, for editors.
func Schema() ([]byte, error) {
	root := schemaOf(reflect.TypeFor[Policy](), "")
	root["$schema"], root["title"] = "http://json-schema.org/draft-07/schema#", "td2spark policy"
	root["properties"].(schema)["rules"].(schema)["propertyNames"] = schema{"enum": finding.RuleNames()}
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func schemaOf(of reflect.Type, tag reflect.StructTag) schema {
	switch of {
	case reflect.TypeFor[Overrides]():
		return schema{"type": "object", "additionalProperties": schemaOf(reflect.TypeFor[Override](), "")}
	case reflect.TypeFor[Join]():
		return schema{"type": "string"}
	case reflect.TypeFor[Bytes]():
		return schema{"type": []string{"string", "integer"}, "pattern": `^\d+(\.\d+)? *([KMGTPkmgtp][Ii]?)?[Bb]?$`}
	}
	switch of.Kind() {
	case reflect.Pointer:
		return schemaOf(of.Elem(), tag)
	case reflect.Struct:
		return objectSchema(of)
	case reflect.Map:
		values := schemaOf(of.Elem(), tag)
		if values["type"] == "string" { // a variable or a setting may look like a number or a boolean
			values["type"] = []string{"string", "number", "boolean"}
		}
		return schema{"type": "object", "additionalProperties": values}
	case reflect.Slice:
		return schema{"type": "array", "items": schemaOf(of.Elem(), "")}
	}
	return scalarSchema(of, tag)
}

func objectSchema(of reflect.Type) schema {
	object := schema{"type": "object", "additionalProperties": false}
	properties := schema{}
	var required []string
	for _, field := range keysOf(of) {
		property := schemaOf(field.Type, field.Tag)
		property["description"] = field.Tag.Get("doc")
		properties[keyOf(field)] = property
		if field.Tag.Get("required") != "" {
			required = append(required, keyOf(field))
			object["required"] = required
		}
	}
	object["properties"] = properties
	return object
}

func scalarSchema(of reflect.Type, tag reflect.StructTag) schema {
	if allowed := tag.Get("enum"); allowed != "" {
		var values []any
		for value := range strings.SplitSeq(allowed, ",") {
			values = append(values, value)
			if _, err := strconv.ParseFloat(value, 64); err == nil {
				values = append(values, json.Number(value))
			}
		}
		return schema{"enum": values}
	}
	switch of.Kind() {
	case reflect.String:
		return schema{"type": "string"}
	case reflect.Bool:
		return schema{"type": "boolean"}
	}
	number := schema{"type": "integer", "minimum": 0}
	if of.Kind() == reflect.Float64 {
		number["type"] = "number"
	}
	for key, keyword := range map[string]string{"min": "minimum", "max": "maximum"} {
		if bound := tag.Get(key); bound != "" {
			number[keyword] = json.Number(bound)
		}
	}
	return number
}
