package spec

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
)

// Vocabulary is what the Go code gives to rules, and so what their texts may name.
type Vocabulary struct {
	Values  []string // placeholders that any rule may use
	Facts   []Fact   // facts that any rule may ask for
	Factors []string
	Raised  map[string]Raised // by condition id
}

// Raised is what checks give to the texts of one condition.
type Raised struct {
	Values []string
	Facts  []Fact
}

// Catalog is a set of conditions whose links have been checked.
type Catalog struct {
	Conditions []*Condition // by id
	byID       map[string]*Condition
	followers  map[string][]Link // by the id that they follow
	links      map[string]func() []Link
}

func newCatalog(byID map[string]*Condition) *Catalog {
	catalog := &Catalog{byID: byID, followers: map[string][]Link{}, links: map[string]func() []Link{}}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		c := byID[id]
		catalog.Conditions = append(catalog.Conditions, c)
		catalog.links[id] = sync.OnceValue(func() []Link { return catalog.gatherLinks(c) })
		for _, link := range c.Follows {
			catalog.followers[link.ID] = append(catalog.followers[link.ID], Link{ID: id, Join: link.Join, Within: link.Within})
		}
	}
	return catalog
}

func (c *Catalog) gatherLinks(from *Condition) (links []Link) {
	for _, id := range slices.Concat([]string{from.ID}, from.Like) {
		if c.byID[id] == nil {
			continue // Loading names that mistake.
		}
		followers := c.followers[id]
		// Links stand in the order of the ids of the rules that give them.
		earlier := sort.Search(len(followers), func(i int) bool { return followers[i].ID >= id })
		links = slices.Concat(links, followers[:earlier], c.byID[id].effects(), followers[earlier:])
	}
	return links
}

// Get returns the condition with this id, or nil.
func (c *Catalog) Get(id string) *Condition { return c.byID[id] }

// LinksFrom returns what a condition can explain: its own leads_to, the follows of others, and the
// same for the rules that it is like.
func (c *Catalog) LinksFrom(id string) []Link {
	if links := c.links[id]; links != nil {
		return links()
	}
	return nil
}

// ExplainedBy returns a test for the conditions that one can explain.
func (c *Catalog) ExplainedBy(id string) func(*Condition) bool {
	return func(other *Condition) bool {
		return slices.ContainsFunc(c.LinksFrom(id), func(link Link) bool { return link.ID == other.ID })
	}
}

// IDs returns every id, sorted.
func (c *Catalog) IDs() []string { return slices.Sorted(maps.Keys(c.byID)) }

// checkReferences finds ids that no rule has, and facts that nothing gives.
func (c *Catalog) checkReferences(vocabulary Vocabulary) (mistakes []error) {
	ids := c.IDs()
	facts := slices.Concat(ids, c.sharedFacts(vocabulary))
	for _, condition := range c.Conditions {
		k := &checker{Condition: condition}
		for _, r := range condition.references() {
			if c.byID[r.id] == nil {
				help := hint(r.id, ids, "run `kafka-rca rules list` for the ids")
				k.require(false, r.path, "no rule has the id %q; %s", r.id, help)
			}
		}
		if condition.places != nil { // A trusted rule is checked by the tests.
			k.checkFacts(facts)
		}
		mistakes = append(mistakes, k.mistakes...)
	}
	return mistakes
}

// sharedFacts are those that any rule may ask for, as an incident has the facts of all its steps.
func (c *Catalog) sharedFacts(vocabulary Vocabulary) (names []string) {
	facts := slices.Clone(vocabulary.Facts)
	for _, raised := range vocabulary.Raised {
		facts = append(facts, raised.Facts...)
	}
	for _, condition := range c.Conditions {
		for rule := condition; rule != nil; rule = rule.Replaces {
			for _, s := range rule.Signals {
				facts = append(facts, s.Facts...)
			}
		}
	}
	for _, fact := range facts {
		names = append(names, string(fact))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *checker) checkFacts(shared []string) {
	for path, text := range c.texts() {
		for _, term := range text.When {
			fact := strings.TrimPrefix(term, "not ")
			if m := SettingFact.FindStringSubmatch(fact); m != nil {
				c.require(slices.Contains(c.Settings, m[1]), path+".when", "the fact %q needs %s under settings", fact, m[1])
			} else if !slices.Contains(shared, fact) && !VersionFact.MatchString(fact) && !c.HasSignalFor(Fact(fact)) {
				help := hint(fact, shared, "docs/rules.md lists the facts")
				c.require(false, path+".when", "nothing gives the fact %q; %s", fact, help)
			}
		}
	}
}

// HasSignalFor reports whether a signal gives a fact, in this rule or in one that it replaces.
func (c *Condition) HasSignalFor(fact Fact) bool {
	gives := slices.ContainsFunc(c.Signals, func(s *Signal) bool { return s.Gives(fact) })
	return gives || c.Replaces != nil && c.Replaces.HasSignalFor(fact)
}

// reference is an id that a rule names, and where.
type reference struct{ path, id string }

func (c *Condition) references() (all []reference) {
	ids := func(key string, list []string) {
		for i, id := range list {
			all = append(all, reference{fmt.Sprintf("%s.%d", key, i), id})
		}
	}
	links := func(key string, list []Link) {
		for i, link := range list {
			all = append(all, reference{fmt.Sprintf("%s.%d.id", key, i), link.ID})
		}
	}
	ids("overrides", c.Overrides)
	ids("like", c.Like)
	ids("cleared_by", c.ClearedBy)
	links("leads_to", c.effects())
	links("follows", c.Follows)
	links("preceded_by", c.PrecededBy)
	for i, s := range c.Signals {
		if s.Until != "" {
			all = append(all, reference{fmt.Sprintf("signals.%d.until", i), s.Until})
		}
		if s.Unless != "" {
			all = append(all, reference{fmt.Sprintf("signals.%d.unless", i), s.Unless})
		}
	}
	for i, example := range c.Examples {
		ids(fmt.Sprintf("examples.%d.want", i), example.Want)
	}
	return all
}
