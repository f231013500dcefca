package scan

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	maxPlaces    = 1024
	severalNodes = noNode - 1
)

// namer works out which broker wrote the logs that give no id.
type namer struct {
	places   map[string]place // of writers that gave no id, by writer.place
	inFolder map[string]int   // the node that logs in a folder; severalNodes if more than one
	inPath   map[int]int      // the id that a log gave, by the number in its path
	nodes    map[int]bool
	sawKafka bool
	assumed  []Assumption
	noteCap  func(Cap)
}

func newNamer(noteCap func(Cap)) *namer {
	return &namer{
		places: map[string]place{}, inFolder: map[string]int{}, inPath: map[int]int{}, nodes: map[int]bool{},
		noteCap: noteCap,
	}
}

// mayBeServer reports whether a writer with this role takes a broker's id: it is one, or runs on its host.
func mayBeServer(role spec.Role) bool {
	return role == spec.Server || role == spec.UnknownRole || role == spec.Kernel || role == spec.System || role == stranger
}

// locate turns a fold's writer into the one that its whole file shows, and learns where brokers log.
func (n *namer) locate(s *stream, w writer, file string) writer {
	w = s.settle(w, file)
	where := placeOf(file, s.name)
	number, numbered := NodeInPath(where.path)
	if w.node != noNode && mayBeServer(w.role) {
		if max(len(n.inFolder), len(n.nodes), len(n.inPath)) < maxPlaces {
			n.nodes[w.node] = true
			noteNode(n.inFolder, where.folder, w.node)
			noteNode(n.inFolder, path.Dir(file), w.node)
			noteNode(n.inPath, number, w.node)
		}
		return writer{role: cmp.Or(w.role, spec.Server), node: w.node}
	}
	w.node, w.place = noNode, where.folder
	if numbered && mayBeServer(w.role) {
		w.place = fmt.Sprintf("%s#%d", w.place, number)
	}
	if _, known := n.places[w.place]; !known && len(n.places) >= maxPlaces {
		n.noteCap(Cap{Kind: PlacesCap})
		w.place = ""
	} else if !known && mayBeServer(w.role) {
		where.file = file
		n.places[w.place] = where
	}
	return w
}

func noteNode[K comparable](nodes map[K]int, key K, node int) {
	if other, ok := nodes[key]; ok && other != node {
		node = severalNodes
	}
	nodes[key] = node
}

// resolve names a writer whose own lines gave no id, once all files are known.
func (n *namer) resolve(w writer) writer {
	if w.role == stranger && n.sawKafka {
		w.role = spec.Foreign
	}
	return n.resolveHost(w)
}

// resolveHost is resolve for a dump, which is known by its form, and so is no stranger's.
func (n *namer) resolveHost(w writer) writer {
	if w.role == stranger {
		w.role = spec.UnknownRole
	}
	if w.node != noNode || !mayBeServer(w.role) {
		return w
	}
	if node := n.nodeAt(n.places[w.place]); node != noNode {
		return writer{role: cmp.Or(w.role, spec.Server), node: node}
	}
	return w
}

// nodeAt goes by the logs beside a place, then by its path, and then takes the only broker that there is.
func (n *namer) nodeAt(where place) int {
	number, numbered := NodeInPath(where.path)
	if node, ok := n.inPath[number]; ok && numbered && node != severalNodes {
		return node
	}
	if numbered {
		if assumption := (Assumption{where.path, number}); !slices.Contains(n.assumed, assumption) {
			n.assumed = append(n.assumed, assumption)
		}
		return number
	}
	for _, folder := range []string{where.folder, path.Dir(where.file)} {
		if node, ok := n.inFolder[folder]; ok && node != severalNodes {
			return node
		}
	}
	if len(n.nodes) == 1 {
		return slices.Collect(maps.Keys(n.nodes))[0]
	}
	return noNode
}

func (w writer) subject() history.Subject {
	s := history.Subject{Kind: history.Kind(w.role), Place: w.place}
	if w.role == spec.UnknownRole {
		s.Kind = history.Process
	}
	if w.node != noNode {
		s.Name = strconv.Itoa(w.node)
	}
	return s
}
