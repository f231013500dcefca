package parse

import (
	"slices"
	"strings"
)

// dfUnit is what the numbers of a df table count.
type dfUnit uint8

const (
	countsEither dfUnit = iota
	countsBytes
	countsInodes
)

// dfHeading is what the first line of a df table, or else its command line, says about the rows.
type dfHeading struct {
	words      []string // with "Mounted on" as one; nil when there was no heading
	counts     dfUnit
	blockBytes int64 // 0 when not shown
}

// The headings of df's second column, as the message files of coreutils 9.1 translate "Inodes" and "Size".
var (
	inodeHeadings = strings.Fields(`
		I-kirjeid I-nodes I-nodoj I-solmut I-uzly I-uzlů I-възли Inod Inode Inode-ok
		Inoder Inodes Inodi Inodoak Inodos Inodov Inodova Inoduri Inóid Inós Inœuds
		Iнодов Iノード Nodes-i Nodos-i indeksleri iwęzły І-вузлів И-чворови`)
	sizeHeadings = strings.Fields(`
		Besar Boyut Bunene Cỡ Dim. Dimens Grando Grootte Größe Koko Maht Mida Méid
		Méret Saiz Size Storlek Størr Størrelse Taille Tam. Tamai Tamanho Tamaño
		Vel. Velikost Veličina Veľk rozm. Величина Памер Размер Розм Өлшемі サイズ 大小
		容量 크기`)
)

// blockHeading is the size in "1K-blocks", "blocs de 1K" or "1024-blocks", which no translation changes.
var blockHeading = newPattern(`(?:^|\s)(512|1024|1[KMG])(?:[^\w%]|$)`)

// readDFHeading reads a line without a percentage. In a language that is not known, it is a
// heading if it has about the right number of words, and one of them has a percent sign.
func readDFHeading(text string) (dfHeading, bool) {
	const fewestWords, mostWords = 5, 18 // The most are those of df --output, with room for a translation.
	h := dfHeading{words: strings.Fields(strings.Replace(text, "Mounted on", "Mounted", 1))}
	has := func(word string) bool { return slices.Contains(h.words, word) }
	if m := blockHeading.find(text); m != nil {
		h.blockBytes = sizeInBytes(m[1], 1).Value
	}
	hasInodes := slices.ContainsFunc(inodeHeadings, has) || has("IUse%")
	hasBytes := slices.ContainsFunc(sizeHeadings, has) || h.blockBytes > 0
	switch {
	case hasInodes && !hasBytes:
		h.counts = countsInodes
	case hasBytes && !hasInodes:
		h.counts = countsBytes
	}
	isEnglish := has("Filesystem") || has("Mounted") || has("Use%") || has("IUse%")
	mayBeTranslated := len(h.words) >= fewestWords && (strings.Contains(text, "%") || h.blockBytes > 0)
	return h, len(h.words) <= mostWords && (isEnglish || mayBeTranslated)
}
