package spark

// Version is a line of Spark releases.
type Version string

// The lines that td2spark writes for.
const (
	Spark4  Version = "4"
	Spark35 Version = "3.5"
)

// Versions lists the lines, the default first.
var Versions = []Version{Spark4, Spark35}

// Settings are Spark SQL settings, by key.
type Settings map[string]string
