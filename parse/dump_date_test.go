package parse

import (
	"strings"
	"testing"
)

const datedLine = "orders:0:12"

// dateCases holds what glibc 2.36's `date` and PowerShell 7's Get-Date print, and two forms of older locales.
func dateCases() (cases []dumpCase) {
	const wallClock = 1772464110000 // 2026-03-02 15:08:30
	add := func(stamp Stamp, dates ...string) {
		for _, date := range dates {
			want := &EndOffset{Source{Line: 2, Stamp: stamp}, "orders", 0, 12}
			cases = append(cases, dumpCase{date, lines(date, datedLine), []Dump{want}})
		}
	}
	add(Stamp{Millis: wallClock, Detail: FullDate},
		"Mon Mar  2 03:08:30 PM CET 2026", "Mon  2 Mar 15:08:30 CET 2026", "Mon 02 Mar 2026 15:08:30 CET",
		"Monday 02 March 2026 03:08:30 PM CET", "Mo 2. Mär 15:08:30 CET 2026", "seg 02 mar 2026 15:08:30 CET",
		"lun. 02 mars 2026 15:08:30 CET", "lun 2 mar 2026, 15:08:30, CET", "ma  2 mrt 2026 15:08:30 CET",
		"Пн 02 мар 2026 15:08:30 CET", "2026年 03月 02日 星期一 15:08:30 CST", "西元2026年03月02日 (週一) 15時08分30秒 CST",
		"2026年  3月  2日 月曜日 15:08:30 JST", "2026. 03. 02. (월) 15:08:30 KST", "lun. mars  2 15:08:30 CET 2026",
		"Monday, March 2, 2026 3:08:30\u202fPM", "Monday, 2 March 2026 15:08:30", "Montag, 2. März 2026 15:08:30",
		"segunda-feira, 2 de março de 2026 15:08:30", "2026年3月2日星期一 15:08:30", "02.03.2026 15:08:30", "2026/3/2 15:08:30",
		"Every 2.0s: ./lag.sh      host-a: Mon Mar  2 15:08:30 2026", "Every 2.0s: ./lag.sh      Mon Mar  2 15:08:30 2026")
	add(Stamp{Millis: wallClock, Zoned: true, Detail: FullDate}, "Mo 2. Mär 15:08:30 UTC 2026", "Mon 02 Mar 2026 03:08:30 PM UTC")
	add(Stamp{Millis: wallClock, Zoned: true, Offset: -180, Detail: FullDate},
		"seg 02 mar 2026 15:08:30 -03", "Mon 02 Mar 2026 15:08:30 -03", "Mon  2 Mar 15:08:30 -03 2026", "lundi 2 mars 2026, 15:08:30 (UTC-0300)")
	add(Stamp{Millis: wallClock + 23*millisPerDay, Detail: FullDate}, "25/03/2026 15:08:30", "3/25/2026 3:08:30 PM")
	add(Stamp{Millis: wallClock % millisPerDay, Detail: TimeOfDay}, "02/03/2026 15:08:30", "3/2/2026 3:08:30\u202fPM")
	add(Stamp{}, "It broke on 2 March 2026 15:08:30", "Created: 2 Mar 2026 15:08:30", "ma 2 marras 2026 15:08:30")
	return cases
}

func TestDates(t *testing.T) { runDumpCases(t, dateCases()) }

func TestWhatIsInexactIsCounted(t *testing.T) {
	input := lines("02/03/2026 15:08:30", "25/03/2026 15:08:30", offsetsHeader, offsetsRow, "billing orders 1 9.12E+11 9.12E+11 4 - - -",
		"billing orders 2O 5 9 4 - - -", "billing orders 3 #### #### 4", "billing orders n/a 5 9 4 - - -", "billing - - - - - c-1 /192.0.2.9 c",
		"night shift orders 0 5 9 4 - -", "I have 3 consumers on it", "Mon Mar 2 15:08:30 UTC 2026")
	reader := NewDumpReader(100, func(Dump) {})
	err := eachRecord(strings.NewReader(input), Options{}, reader.Add)
	want := Inexact{RoundedRows: 1, DamagedRows: 3, AmbiguousDates: 1}
	if got := reader.Inexact(); got != want || err != nil {
		t.Errorf("got %+v and error %v, want %+v", got, err, want)
	}
}
