package parse

import "testing"

func diskCases() []dumpCase {
	const full, gib = "/dev/sdb 6400 6400 0 100% /data", 1 << 30
	row := func(line int, d Disk) Dump {
		d.Source, d.FileSystem, d.Mount = on(line), "/dev/sdb", "/data"
		return &d
	}
	space := func(line int, size int64) Dump {
		return row(line, Disk{UsedPercent: known(100), SizeBytes: known(size)})
	}
	inodes := func(line int) Dump { return row(line, Disk{InodesPercent: known(100)}) }
	either := func(line int) Dump { return row(line, Disk{EitherPercent: known(100)}) }
	const inodeHeading = "Filesystem Inodes IUsed IFree IUse% Mounted on"
	cases := []dumpCase{
		{"df -h", lines("Filesystem Size Used Avail Use% Mounted on", "/dev/sdb 9,5G 9,5G 0 100% /data"), []Dump{space(2, 9.5*gib)}},
		{"df -T with the name on a line of its own", lines("Filesystem Type Size Used Avail Use% Mounted on", "/dev/sdb", "    xfs 2G 2G 0 100% /data"),
			[]Dump{row(3, Disk{Type: "xfs", UsedPercent: known(100), SizeBytes: known(2 * gib)})}},
		{"df -i, then df", lines(inodeHeading, full, "Filesystem 1K-blocks Used Available Use% Mounted on", full), []Dump{inodes(2), space(4, 6400<<10)}},
		{"df -i without a header", lines("$ sudo df -i | grep data", full), []Dump{inodes(2)}},
		{"df without a header", lines("$ df | grep -i data", full), []Dump{row(2, Disk{UsedPercent: known(100)})}},
		{"BusyBox df -i", lines("Filesystem Inodes Used Available Use% Mounted on", full), []Dump{inodes(2)}},
		{"df -P after df -i", lines(inodeHeading, "Filesystem 1024-blocks Used Available Capacity Mounted on", full), []Dump{space(3, 6400<<10)}},
		{"macOS", "/dev/disk1 466Gi 400Gi 66Gi 86% 1.2M 690M 1% /Volumes/My Disk",
			[]Dump{&Disk{on(1), "/Volumes/My Disk", known(86), known(1), Number{}, "/dev/disk1", "", known(466 * gib)}}},
		{"BSD, into its reserve", "/dev/sdb 4G 4G -1G 108% /data", []Dump{row(1, Disk{UsedPercent: known(108), SizeBytes: known(4 * gib)})}},
		{"df --output", lines("Filesystem Type Inodes IUsed IFree IUse% 1K-blocks Used Avail Use% File Mounted on", "/dev/sdb xfs 9 9 0 100% 8 1 7 13% - /data"),
			[]Dump{row(2, Disk{Type: "xfs", UsedPercent: known(13), InodesPercent: known(100), SizeBytes: known(8 << 10)})}},
		{"df --output with chosen columns", lines("Mounted on Use%", "/data 100%"), []Dump{&Disk{Source: on(2), Mount: "/data", UsedPercent: known(100)}}},
		{"a row alone that may count either", full, []Dump{either(1)}},
		{"an unknown language", lines(inodeHeading, "Aaa Bbb Ccc Ddd Eee% Fff", full), []Dump{either(3)}},
		{"an unknown language under its command", lines("$ df -i", "Aaa Bbb Ccc Ddd Eee% Fff", full), []Dump{inodes(3)}},
		{"French df", lines("Sys. de fichiers blocs de 1K Utilisé Disponible Uti% Monté sur", full), []Dump{space(2, 6400<<10)}},
		{"Chinese df", lines("文件系统 1K的块 已用 可用 已用% 挂载点", full), []Dump{space(2, 6400<<10)}},
		{"Japanese df -h", lines("ファイルシス サイズ 使用 残り 使用% マウント位置", "/dev/sdb 64M 64M 0 100% /data"), []Dump{space(2, 64<<20)}},
	}
	for _, heading := range []string{
		"文件系统 Inodes 已用I 可用I 已用I% 挂载点",
		"Sist. Arq. Inós IUsado ILivre IUso% Montado em",
		"Sys. de fichiers Inœuds IUtil. ILibre IUti% Monté sur",
		"S.ficheros Nodos-i NUsados NLibres NUso% Montado en",
		"ファイルシス Iノード I使用 I残り I使用% マウント位置",
	} {
		cases = append(cases, dumpCase{heading, lines(heading, full), []Dump{inodes(2)}})
	}
	return cases
}

func TestDisks(t *testing.T) { runDumpCases(t, diskCases()) }
