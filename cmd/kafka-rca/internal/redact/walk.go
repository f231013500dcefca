package redact

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// walker visits strings in a fixed order. Structs may share their parts, and each string is visited
// once, so that a token is never taken for a name.
type walker struct {
	visit func(passage) string
	seen  map[place]bool
}

type place struct {
	address unsafe.Pointer
	goType  reflect.Type
}

// rewrite sets each string that pointer leads to, and that may hold a name, to what visit returns.
func rewrite(pointer any, visit func(passage) string) {
	walker{visit: visit, seen: map[place]bool{}}.walk(reflect.ValueOf(pointer), passage{})
}

func (w walker) isFirstVisit(pointer reflect.Value) bool {
	at := place{pointer.UnsafePointer(), pointer.Type()}
	first := !w.seen[at]
	w.seen[at] = true
	return first
}

func (w walker) walk(v reflect.Value, p passage) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && (v.Elem().Kind() == reflect.String || w.isFirstVisit(v)) {
			w.walk(v.Elem(), p)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			w.walk(v.Index(i), p)
		}
	case reflect.Struct:
		w.walkStruct(v)
	case reflect.Map:
		if w.isFirstVisit(v) {
			w.walkMap(v, p)
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(w.walkCopy(v.Elem(), p))
		}
	case reflect.String:
		p.text = v.String()
		if p.text != "" && w.isFirstVisit(v.Addr()) {
			v.SetString(w.visit(p))
		}
	}
}

func (w walker) walkStruct(v reflect.Value) {
	for field, value := range v.Fields() {
		isReachable := field.IsExported() || field.Anonymous && field.Type.Kind() == reflect.Struct
		if !isReachable || value.IsZero() {
			continue
		}
		if p := describe(v, field.Name); p.role != fixedRole {
			w.walk(value, p)
		}
	}
}

// walkMap rewrites keys too, as a map may be keyed by topic or by file.
func (w walker) walkMap(m reflect.Value, p passage) {
	keys := m.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	var entries [][2]reflect.Value
	for _, key := range keys {
		value := passage{role: p.role, label: p.label}
		if key.Kind() == reflect.String {
			value = passage{key: key.String()}
		}
		entries = append(entries, [2]reflect.Value{w.walkCopy(key, p), w.walkCopy(m.MapIndex(key), value)})
	}
	m.Clear()
	for _, entry := range entries {
		m.SetMapIndex(entry[0], entry[1])
	}
}

// walkCopy is for a value that cannot be changed where it lies.
func (w walker) walkCopy(v reflect.Value, p passage) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	w.walk(copied, p)
	return copied
}
