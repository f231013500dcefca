package spec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// places maps a path such as "signals.0.any.1" to where it stands in the file.
type places map[string]place

type place struct{ line, column int }

// Mistake returns an error that points at a path in the condition's file, or at the nearest
// part of the path that the file has.
func (c *Condition) Mistake(path, format string, args ...any) error {
	at, ok := c.places[path]
	for !ok && path != "" {
		path = path[:max(0, strings.LastIndexByte(path, '.'))]
		at, ok = c.places[path]
	}
	about := ""
	if c.ID != "" {
		about = fmt.Sprintf("rule %q: ", c.ID)
	}
	return fmt.Errorf("%s:%d:%d: %s%s", c.File, max(at.line, 1), max(at.column, 1), about, fmt.Sprintf(format, args...))
}

var yamlLine = regexp.MustCompile(`^yaml: line (\d+): `)

// decodeStrictly fills c as far as it can, so that one run reports all the mistakes.
func (c *Condition) decodeStrictly(text []byte) (mistakes []error, readable bool) {
	c.places = places{}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var document, next yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return []error{c.Mistake("", "the file is empty; a rule needs id, kind, title and signals")}, false
	} else if err != nil {
		if m := yamlLine.FindStringSubmatch(err.Error()); m != nil {
			line, _ := strconv.Atoi(m[1])
			c.places[""] = place{line: line}
		}
		problem := strings.TrimPrefix(yamlLine.ReplaceAllString(err.Error(), ""), "yaml: ")
		return []error{c.Mistake("", "%s; indent with spaces, and put text that holds \": \", \"[\" or \"{\" in quotes", problem)}, false
	}
	root := document.Content[0]
	var typeError *yaml.TypeError
	if err := root.Decode(c); err != nil && !errors.As(err, &typeError) { // walk words type errors better
		return []error{c.Mistake("", "%v", err)}, false
	}
	c.walk(root, reflect.TypeFor[Condition](), "", &mistakes)
	if decoder.Decode(&next) == nil && next.Content[0].Tag != "!!null" {
		c.places["---"] = place{next.Line, 1}
		mistakes = append(mistakes, c.Mistake("---", "a file holds one rule; move this one to a file of its own"))
	}
	return mistakes, root.Kind == yaml.MappingNode
}

// walk compares a node with the Go type that it must fit, and notes where everything stands.
func (c *Condition) walk(node *yaml.Node, t reflect.Type, path string, mistakes *[]error) {
	if _, noted := c.places[path]; !noted {
		c.places[path] = place{node.Line, node.Column}
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	wrong := func(want string) { *mistakes = append(*mistakes, c.Mistake(path, "%s must be %s", keyOf(path), want)) }
	switch {
	case node.Kind == yaml.AliasNode:
	case t == reflect.TypeFor[Text]() && !isConditional(node):
		c.walk(node, reflect.TypeFor[string](), path, mistakes)
	case t.Kind() == reflect.Struct && node.Kind != yaml.MappingNode:
		wrong("a set of keys, such as \"id: name\"")
	case t.Kind() == reflect.Struct:
		c.walkKeys(node, t, path, mistakes)
	case t.Kind() == reflect.Slice && node.Kind != yaml.SequenceNode:
		wrong("a list; write [a, b], or one \"- item\" on each line")
	case t.Kind() == reflect.Slice:
		for i, item := range node.Content {
			c.walk(item, t.Elem(), fmt.Sprintf("%s.%d", path, i), mistakes)
		}
	case node.Decode(reflect.New(t).Interface()) == nil:
	case t == reflect.TypeFor[time.Duration]():
		wrong("a duration such as 30s, 10m or 24h")
	case t.Kind() == reflect.Int:
		wrong("a whole number")
	case t.Kind() == reflect.Bool:
		wrong("true or false")
	default:
		wrong("text; put it in quotes if it holds \": \", \"[\" or \"{\"")
	}
}

func (c *Condition) walkKeys(node *yaml.Node, t reflect.Type, path string, mistakes *[]error) {
	fields := map[string]reflect.Type{}
	var names []string
	for _, field := range keysOf(t) {
		name := field.Tag.Get("yaml")
		fields[name], names = field.Type, append(names, name)
	}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		keyPath := strings.TrimPrefix(path+"."+key.Value, ".")
		_, repeated := c.places[keyPath]
		c.places[keyPath] = place{key.Line, key.Column}
		switch fieldType, known := fields[key.Value]; {
		case repeated:
			*mistakes = append(*mistakes, c.Mistake(keyPath, "key %q stands twice; merge the two", key.Value))
		case !known:
			*mistakes = append(*mistakes, c.Mistake(keyPath, "unknown key %q; %s", key.Value, choices(key.Value, names)))
		default:
			c.walk(node.Content[i+1], fieldType, keyPath, mistakes)
		}
	}
}

// keysOf returns the fields of a struct that a file may set.
func keysOf(t reflect.Type) (keys []reflect.StructField) {
	for field := range t.Fields() {
		switch field.Tag.Get("yaml") {
		case "", "-":
		case ",inline":
			keys = append(keys, keysOf(field.Type)...)
		default:
			keys = append(keys, field)
		}
	}
	return keys
}

// keyOf names the key at the end of a path for a message.
func keyOf(path string) string {
	if path == "" {
		return "a rule"
	}
	key := strings.TrimRight(path, "0123456789.")
	name := strconv.Quote(key[strings.LastIndexByte(key, '.')+1:])
	if key != path {
		return "each item of " + name
	}
	return name
}
