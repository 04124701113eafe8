package llm

import (
	"encoding/json"
	"maps"
	"slices"
)

// object is a decoded JSON object. Servers differ too much in the shape of
// their replies for a struct to read them all.
type object = map[string]any

// asObject returns v if it is an object, and otherwise nil, which reads as empty.
func asObject(v any) object {
	o, _ := v.(object)
	return o
}

// asList returns v if it is an array, and otherwise nil.
func asList(v any) []any {
	list, _ := v.([]any)
	return list
}

// first returns the object that v, an array, starts with, or nil.
func first(v any) object {
	if list := asList(v); len(list) > 0 {
		return asObject(list[0])
	}
	return nil
}

// asText returns a string as it is, "" for null, and any other value as JSON.
func asText(v any) string {
	if text, ok := v.(string); ok || v == nil {
		return text
	}
	return encode(v)
}

// pick returns those of the named fields that o has and that are not null.
func pick(o object, names ...string) object {
	picked := maps.Clone(o)
	maps.DeleteFunc(picked, func(name string, v any) bool { return v == nil || !slices.Contains(names, name) })
	return picked
}

// field returns the first of the named fields that o has and that is not null.
func field(o object, names ...string) any {
	for _, name := range names {
		if o[name] != nil {
			return o[name]
		}
	}
	return nil
}

// merge lays extra over body. Objects are merged, and a null removes a field.
func merge(body, extra object) {
	for name, value := range extra {
		switch inner := asObject(body[name]); {
		case value == nil:
			delete(body, name)
		case inner != nil && asObject(value) != nil:
			merge(inner, asObject(value))
		default:
			body[name] = value
		}
	}
}

// encode returns the JSON of a value that was decoded from JSON or is made of
// strings and finite numbers, so that encoding cannot fail.
func encode(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}
