package translate

import (
	"maps"
	"slices"
	"strings"

	"github.com/td2spark/td2spark/internal/spark"
)

func (s *script) sparkDefaults(settings spark.Settings) {
	s.write("# The settings that the join verdicts rely on. Append them to the cluster's own spark-defaults.conf:\n",
		"# given to --properties-file, this file would replace it.\n")
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		s.write(key, " ", settings[key], "\n")
	}
}

func (s *script) setStatements(settings spark.Settings) {
	s.comment("The settings that the join verdicts rely on, for spark-sql -i.")
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		name := key
		if strings.Contains(key, "-") { // as in Iceberg's keys, which Spark's parser takes only in backquotes
			name = spark.QuoteName(key)
		}
		s.write("SET ", name, "=", settings[key], ";\n")
	}
}
