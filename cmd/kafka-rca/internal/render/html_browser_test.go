package render

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-rca/rules"
)

func TestThePageInFirefox(t *testing.T) {
	t.Parallel()
	testPage(t, startFirefox(t))
}

func TestThePageInChromium(t *testing.T) {
	t.Parallel()
	c := startChromium(t)
	testPage(t, c)
	t.Run("Tab reaches each control", func(t *testing.T) { tabReachesEachControl(t, c) })
	t.Run("dark on a screen and light on paper", func(t *testing.T) { darkOnlyOnAScreen(t, c) })
}

func testPage(t *testing.T, b browser) {
	t.Run("the next step is on the first screen and sheet", func(t *testing.T) { nextStepComesFirst(t, b) })
	t.Run("down is drawn for as long as it is known", func(t *testing.T) { downIsDrawn(t, b) })
	t.Run("planned stops look planned", func(t *testing.T) { plannedStopsLookPlanned(t, b) })
	t.Run("a lane shows only what is known", func(t *testing.T) { lanesShowWhatIsKnown(t, b) })
	t.Run("steps and factors open on their proof", func(t *testing.T) { stepsOpenOnProof(t, b) })
	t.Run("many incidents are a list to choose from", func(t *testing.T) { manyIncidentsAreAList(t, b) })
	t.Run("no marker hides another", func(t *testing.T) { markersAllShow(t, b) })
	t.Run("columns hold on a phone", func(t *testing.T) { columnsHold(t, b) })
	t.Run("paper has whole steps and an appendix", func(t *testing.T) { paperHasWholeSteps(t, b) })
	t.Run("paper has what is folded", func(t *testing.T) { paperHasWhatIsFolded(t, b) })
	t.Run("a lag chart can be read", func(t *testing.T) { lagChartCanBeRead(t, b) })
	t.Run("a redacted page says so", func(t *testing.T) { redactedPageSaysSo(t, b) })
	t.Run("input neither runs, links nor widens the page", func(t *testing.T) { inputStaysText(t, b) })
}

// samplePages spares the browsers' tests a second analysis of a sample.
var samplePages = struct {
	sync.Mutex
	byName map[string]string
}{byName: map[string]string{}}

func samplePage(t *testing.T, name string) string {
	t.Helper()
	samplePages.Lock()
	defer samplePages.Unlock()
	if samplePages.byName[name] == "" {
		samplePages.byName[name] = document(t, HTML, sampleReport(t, name))
	}
	return samplePages.byName[name]
}

func nextStepComesFirst(t *testing.T, b browser) {
	page := samplePage(t, "disk-full-restarted")
	w := show(t, b, page, phone)
	w.want(`box(one('h1')).bottom < box(one('.next')).top && box(one('.next')).bottom < view.innerHeight`)
	opening := strings.Fields(w.value(`one('.next').textContent`))[:5]
	wantInOrder(t, printed(t, b, page)[0], "Broker 1 stopped", strings.Join(opening, " "))
}

func downIsDrawn(t *testing.T, b browser) {
	const toTheEnd = `(name => {
		const down = box(one('.down', lane(name))), track = box(one('.track', lane(name)));
		return down.width > track.width / 2 && down.height > 10 && Math.abs(down.right - track.right) < 2;
	})`
	w := show(t, b, samplePage(t, "follower-disk-full"), phone)
	w.want(toTheEnd + `('broker 3')`)
	w.wantValue(`texts(shown('#timeline .outages'))`, "down since 10:31:08")
	w.want(`!lane('broker 1').querySelector('.down') && !lane('broker 2').querySelector('.down')`)

	w = show(t, b, samplePage(t, "quorum-lost"), phone)
	w.want(`['broker 1', 'broker 3'].every(` + toTheEnd + `)`)
	w.wantValue(`one('.outages', lane('broker 1')).textContent`, "down since 10:36:55, as others show")
}

func plannedStopsLookPlanned(t *testing.T, b browser) {
	w := show(t, b, samplePage(t, "rolling-restart"), desktop)
	w.want(`['broker 1', 'broker 2', 'broker 3'].every(name => lane(name).querySelector('.stopped'))`)
	w.want(`none('.down, .cut-off, .episode, .badge')`)
	w.want(`all('.legend i').every(key => all('.track .' + key.className).some(mark => box(mark).width > 4))`)
}

func lanesShowWhatIsKnown(t *testing.T, b browser) {
	w := show(t, b, samplePage(t, "offsets-expired"), desktop)
	w.wantValue(`texts(all('#timeline .name'))`, "broker 1 | group nightly-export")
	w = show(t, b, samplePage(t, "certificate-expired"), desktop)
	w.want(`lane('broker 1').querySelector('.up') !== null && !lane('client').querySelector('.span')`)
}

func stepsOpenOnProof(t *testing.T, b browser) {
	w := show(t, b, samplePage(t, "certificate-expired"), desktop)
	w.want(`texts(shown('.root mark')).includes('NotAfter: Wed Jan 01')`)
	w.want(`all('.chain > li').every(step => one('mark', step).textContent.includes(one('.about', step).textContent.split(' · ')[1]))`)

	w = show(t, b, samplePage(t, "falling-behind"), desktop)
	w.want(`/10:40:37 \|.*10:40:58$/.test(texts(shown('.root figcaption'))) && / 508 .* 2270 /.test(texts(shown('.root mark')))`)

	w = show(t, b, samplePage(t, "follower-disk-full"), desktop)
	w.want(`one('.factor summary').click(), texts(shown('.factor mark')).includes('log.retention.bytes = -1')`)
	w.want(`/, at 10:30:5\d$/.test(one('.factor .place').textContent)`)
}

func manyIncidentsAreAList(t *testing.T, b browser) {
	w := show(t, b, document(t, HTML, monthReport()), desktop)
	w.want(`one('.eyebrow').textContent.endsWith('1 of 30') && all('#also li').length === 7`)
	w.want(`all('#also a').every(link => /2026-01-.*broker 1.*over.*a disk is full/.test(link.textContent))`)
	w.want(`none('.incident[open]') && page.documentElement.scrollHeight < 4000`)
	w.want(`all('a').every(link => page.querySelector(link.hash))`)
	w.want(`!one('#incident-2 .next').checkVisibility()`)
	w.want(`await follow(one('#also a')), one('#incident-2 .next').checkVisibility() && one('#incident-2 .lanes').checkVisibility()`)
}

func markersAllShow(t *testing.T, b browser) {
	atOnce := outageReport()
	atOnce.Incidents = append(atOnce.Incidents, atOnce.Incidents[0])
	paste := outageReport()
	paste.Incidents, paste.Nodes, paste.Timeline = atOnce.Incidents, nil, paste.Timeline[:1]
	for _, report := range []*rules.Report{atOnce, paste} {
		w := show(t, b, document(t, HTML, report), phone)
		w.wantValue(`texts(shown('#timeline .badge a'))`, "1 | 2")
		w.want(`apart(all('#timeline .badge a'))`)
	}
	w := show(t, b, document(t, HTML, monthReport()), phone)
	w.want(`apart(all('#timeline .badge > *')) && apart(all('#timeline .axis .plot span'))`)
}

func columnsHold(t *testing.T, b browser) {
	for _, name := range []string{"follower-disk-full", "falling-behind"} {
		w := show(t, b, samplePage(t, name), phone)
		w.want(`unfold(), page.documentElement.scrollWidth <= view.innerWidth`)
		w.want(`shown('.output mark, th, td.number').filter(cell => cell.textContent).every(cell => rows(cell) === 1)`)
		w.want(`shown('.output .scrolls').some(table => (table.scrollLeft = 20, table.scrollLeft > 0))`)
		w.want(`shown('.command .word').every(word => rows(word) === 1)`)
	}
}

func paperHasWholeSteps(t *testing.T, b browser) {
	const steps = 25
	report := outageReport()
	first := &report.Incidents[0]
	for n := range steps {
		effect := first.Chain[0]
		effect.Text = fmt.Sprintf("begin%02d %s end%02d", n, strings.Repeat("and so on ", 50), n)
		first.Chain = append(first.Chain, effect)
	}
	sheets := printed(t, b, document(t, HTML, report))
	story, appendix, _ := strings.Cut(strings.Join(sheets, " "), "Appendix")
	wantAbsent(t, story, "No space left on device")
	wantInOrder(t, story, "begin00", fmt.Sprint("end", steps-1))
	wantInOrder(t, appendix, "the disk is full", "No space left on device")
	for number, sheet := range sheets {
		for n := range steps {
			if strings.Count(sheet, fmt.Sprintf("begin%02d", n)) != strings.Count(sheet, fmt.Sprintf("end%02d", n)) {
				t.Errorf("step %d is cut by an edge of sheet %d", n, number+1)
			}
		}
	}
}

func paperHasWhatIsFolded(t *testing.T, b browser) {
	report := monthReport()
	report.Incidents[1].Fix = []string{"Mend the second one."}
	report.Groups = append(report.Groups, rules.Group{Name: "audit", Summary: "The second group is stuck."})
	sheets := printed(t, b, document(t, HTML, report))
	wantInOrder(t, strings.Join(sheets, " "), "Mend the second one.", "The second group is stuck.")
	if len(sheets) > 10 {
		t.Errorf("30 incidents of 7 causes take %d sheets", len(sheets))
	}
}

func lagChartCanBeRead(t *testing.T, b browser) {
	report := outageReport()
	group := &report.Groups[0]
	group.Rows, group.Snapshots = nil, nil
	for n, lag := range []int64{12, 4_000_000_123, 900} {
		const committed = int64(5_000_000_000)
		group.Rows = append(group.Rows, rules.GroupRow{Topic: "orders", Partition: n, Current: new(committed), End: new(committed + lag), Lag: &lag})
		group.Snapshots = append(group.Snapshots, rules.Snapshot{Time: fmt.Sprintf("2026-01-31 10:0%d:00.000", n), Lag: &lag})
	}
	w := show(t, b, document(t, HTML, report), phone)
	w.wantValue(`texts(all('.lag strong'))`, "4,000,000,123 | 900 | 12")
	w.want(`apart(all('.lag td, .trend span').map(ink))`)
	w.wantValue(`one('.levels span').textContent`, "6,000,000,000")
	w.want(`all('.levels span').every((label, i) => Math.abs(box(label).top + box(label).height / 2 - box(all('.trend .level, .trend .zero')[i]).top) < 2)`)
	w.want(`one('.trend figcaption').textContent.includes('peak of 4,000,000,123')`)
}

func redactedPageSaysSo(t *testing.T, b browser) {
	report := outageReport()
	report.Input.Redacted = true
	w := show(t, b, document(t, HTML, report), phone)
	w.want(fmt.Sprintf(`shown('header dd').some(fact => fact.textContent === %q && box(fact).bottom < view.innerHeight)`, RedactedNote))
}

func inputStaysText(t *testing.T, b browser) {
	hostile := filledReport(strings.Join(hostileTexts[:3], " ")+strings.Repeat("W", 100), true)
	w := show(t, b, document(t, HTML, hostile), phone)
	w.want(`view.injected === undefined && none('script, img, [onfocus], [href]:not(a[href^="#"])')`)
	w.want(`one('h1').textContent.includes('<script>')`)
	w.want(`unfold(), page.documentElement.scrollWidth <= view.innerWidth`)
}

func tabReachesEachControl(t *testing.T, c *chromium) {
	c.open(t, serve(t, document(t, HTML, outageReport()), desktop)+"/page")
	w := window{c, t}
	w.want(`(view.waiting = all('a, summary')).length > 10`)
	for w.value(`view.waiting.length`) != "0" && !t.Failed() {
		run(t, c, chromedp.KeyEvent(kb.Tab))
		w.want(`page.activeElement === view.waiting.shift() && style(page.activeElement).outlineStyle !== 'none'`)
		if w.value(`page.activeElement.matches('details:not([open]) > summary')`) == "true" {
			run(t, c, chromedp.KeyEvent(kb.Enter))
			w.want(`page.activeElement.parentElement.open`)
		}
	}
}

func darkOnlyOnAScreen(t *testing.T, c *chromium) {
	const lightOnDark = `(s => parseInt(s.color.slice(4)) > 200 && parseInt(s.backgroundColor.slice(4)) < 60)(style(one('header')))`
	c.open(t, serve(t, document(t, HTML, outageReport()), desktop)+"/page")
	w := window{c, t}
	c.emulate(t, "screen", "dark")
	w.want(lightOnDark)
	c.emulate(t, "print", "dark")
	w.want("!" + lightOnDark)
	c.emulate(t, "screen", "light")
	w.want("!" + lightOnDark)
}
