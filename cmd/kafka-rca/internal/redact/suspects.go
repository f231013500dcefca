package redact

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// suspects gathers words that stand where names do: in paths, in quotes, in hyphenated and dotted
// words, and in Java packages that are not Kafka's. No form says that they are names, so they are only listed.
type suspects struct {
	mu      sync.Mutex
	byShape map[string]string // one word for each shape
	kafkas  map[string]bool   // the words in Kafka's own class names and setting keys
}

// maxSuspects bounds memory. Far fewer are worth reading.
const maxSuspects = 50_000

func newSuspects() *suspects {
	return &suspects{byShape: map[string]string{}, kafkas: map[string]bool{}}
}

var (
	commonPackage = pattern(`^(?:java|javax|jakarta|jdk|sun|com\.sun|scala|kafka|` +
		`org\.(?:apache|eclipse|glassfish|slf\dj|springframework|reflections|rocksdb|xerial|jvnet)|` +
		`com\.(?:fasterxml|yammer|google|github\.luben)|io\.(?:confluent|strimzi|debezium|netty))\.`)
	wordInCode    = pattern(`[A-Z]?[a-z]+`)
	jarOrConstant = pattern(`\.jar$|^[A-Z0-9_]+$`)
)

// note is given one line of each shape. A nil s notes nothing.
func (s *suspects) note(line, shape string) {
	if s == nil {
		return
	}
	var found, kafkas []span
	for word := range compoundWords(shape) {
		text, before, after := word.in(shape), shape[:word.start], shape[word.end:]
		isKey := strings.HasPrefix(strings.TrimPrefix(after, " "), "=") && strings.Contains(text, ".")
		isQuoted := endsInAny(before, `'"`) && startsWithAny(after, `'"`) && !strings.HasPrefix(after, `":`)
		switch {
		case isKey:
			kafkas = append(kafkas, word)
		case isQuoted, endsInAny(before, `/\@`), strings.ContainsAny(text, "._-"):
			found = append(found, word)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, word := range found {
		earlier, seen := s.byShape[word.in(shape)]
		if !seen && len(s.byShape) < maxSuspects || seen && word.in(line) < earlier {
			s.byShape[strings.Clone(word.in(shape))] = strings.Clone(word.in(line))
		}
	}
	for _, word := range kafkas {
		if len(s.kafkas) < maxSuspects && !s.kafkas[word.in(shape)] {
			s.kafkas[strings.Clone(word.in(shape))] = true
		}
	}
}

// left returns the words of the suspects that are neither known names nor Kafka's own.
func (s *suspects) left(r *Redactor) []string {
	kafkas := map[string]bool{}
	for shape := range s.byShape {
		if commonPackage().MatchString(shape) {
			s.kafkas[shape] = true
			delete(s.byShape, shape)
		}
	}
	for code := range s.kafkas {
		for _, word := range strings.FieldsFunc(code, isNoLetter) {
			kafkas[strings.ToLower(word)] = true
		}
		for _, word := range wordInCode().FindAllString(code, -1) {
			kafkas[strings.ToLower(word)] = true
		}
	}
	left := map[string]bool{}
	for _, suspect := range s.byShape {
		rest := string(shapeOf(nil, r.known.without(suspect)))
		if isRandom(rest) || jarOrConstant().MatchString(suspect) {
			continue
		}
		for _, word := range strings.FieldsFunc(rest, isNoLetter) {
			lower := strings.ToLower(word)
			isCode := word[1:] != lower[1:] && word != strings.ToUpper(word)
			isKafkas := kafkas[lower] || isPublic(word) || r.words.messages[lower] != nil
			if len(word) >= minFragment && !isCode && !isKafkas && r.isTelling(word) {
				left[lower] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(left))
}

var randomID = pattern(`^[\w-]{20,22}$`)

// isRandom knows the ids that Kafka gives to clusters, topics and members.
func isRandom(word string) bool {
	return randomID().MatchString(word) && word != strings.ToLower(word)
}
