//go:build realkafka && linux

package realkafka

// identityTrials set a node's settings against what its disks say that it is.
var identityTrials = []trial{
	{"storage-not-formatted", "disk-added", kraft, diskAdded},
	{"storage-not-formatted", "volume-missing", kraft, volumeMissing},
	{"cluster-id-mismatch", "wrong-chroot", zookeeper, wrongChroot},
	{"cluster-id-mismatch", "disk-of-another-cluster", kraft, diskOfAnotherCluster},
	{"directory-id-duplicated", "file-copied", kraft, identityCopied},
	{"directory-id-duplicated", "disk-copied", kraft, diskCopied},
	{"node-id-mismatch", "id-changed", "", nodeIDChanged},
}

func diskAdded(n *node, cause string) {
	n.set("log.dirs", n.path("data")+","+n.path("data2"))
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.run("format.*--ignore-formatted", "ID|CLUSTER_ID", clusterID)
	n.start()
	n.checkServes()
}

func volumeMissing(n *node, cause string) {
	n.sh("mv data aside/volume && mkdir data")
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says("mount")
	n.sh("rm -r data && mv aside/volume data")
	n.start()
	n.checkServes()
}

func wrongChroot(n *node, cause string) {
	n.set("zookeeper.connect", n.zookeeperAddress+"/other")
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says("zookeeper.connect", "chroot")
	n.set("zookeeper.connect", n.zookeeperAddress)
	n.start()
	n.checkServes()
}

func diskOfAnotherCluster(n *node, cause string) {
	n.set("log.dirs", n.path("data2"))
	n.sh("kafka-storage.sh format --config " + settingsFile + " --cluster-id Vq8LkP2mT0uHxw4eRzN6Bg")
	n.set("log.dirs", n.path("data")+","+n.path("data2"))
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says("emptied")
	n.sh("mv data2 aside")
	n.format("")
	n.start()
	n.checkServes()
}

func identityCopied(n *node, cause string) {
	n.sh("mkdir data2 && cp data/meta.properties data2")
	n.set("log.dirs", n.path("data")+","+n.path("data2"))
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says("delete the line directory.id")
	n.sh("sed -i /^directory.id/d data2/meta.properties")
	report.start()
	n.checkServes()
}

func diskCopied(n *node, cause string) {
	n.sh("cp -a data data2")
	n.set("log.dirs", n.path("data")+","+n.path("data2"))
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says("original out of log.dirs")
	n.set("log.dirs", n.path("data2"))
	report.start()
	n.checkServes()
}

func nodeIDChanged(n *node, cause string) {
	healthy := n.read(settingsFile)
	if n.mode == kraft {
		n.set("node.id", "2")
		n.set("controller.quorum.voters", "2@"+n.controller)
	} else {
		n.set("broker.id", "2")
	}
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says(`(node|broker)\.id`, "back")
	n.write(settingsFile, healthy)
	n.start()
	n.checkServes()
}
