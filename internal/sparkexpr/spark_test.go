//go:build spark

package sparkexpr_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/internal/sparktest"
)

func TestConditionsKeepTheirMeaningOnSpark(t *testing.T) {
	var values, selected []string
	for name, value := range row {
		values = append(values, spark.Literal(value, sparkType(parseTable(t, columns).Column(name)))+" AS "+spark.QuoteName(name))
	}
	written := slices.Sorted(maps.Keys(conditions))
	for _, condition := range written {
		sql, err := translate(t, condition)
		if err != nil {
			t.Fatal(err)
		}
		selected = append(selected, sql)
	}
	sparktest.Each(t, func(t *testing.T, s *sparktest.Session) {
		s.Set(t, spark.Settings{"spark.sql.session.timeZone": "Asia/Tokyo"})
		got := s.Query(t, "SELECT "+strings.Join(selected, ", ")+" FROM (SELECT "+strings.Join(values, ", ")+")")[0]
		for i, condition := range written {
			if want := spark.ValueText(conditions[condition]); got[i] != want {
				t.Errorf("%s became %s, which gives %s; want %s", condition, selected[i], got[i], want)
			}
		}
	})
}

func TestDefaultsFillRowsOnSpark(t *testing.T) {
	fixed := slices.Sorted(maps.Keys(defaults))
	computed := []string{
		"DATE DEFAULT DATE", "TIMESTAMP(0) DEFAULT CURRENT_TIMESTAMP(0)", "TIMESTAMP WITH TIME ZONE WITH DEFAULT",
		"TIME(2) WITH TIME ZONE DEFAULT CURRENT_TIME", "VARCHAR(128) DEFAULT USER",
	}
	definitions := []string{"k INT"}
	for i, definition := range slices.Concat(fixed, computed) {
		sql, columnType, err := defaultOf(t, definition)
		if err != nil {
			t.Fatal(err)
		}
		definitions = append(definitions, fmt.Sprintf("c%d %s DEFAULT %s", i, columnType, sql))
	}
	sparktest.Each(t, func(t *testing.T, s *sparktest.Session) {
		s.Query(t, "CREATE TABLE t ("+strings.Join(definitions, ", ")+") USING parquet")
		s.Query(t, "INSERT INTO t (k) VALUES (1)")
		got := s.Query(t, "SELECT * FROM t")[0][1:]
		for i, definition := range fixed {
			if got[i] != defaults[definition] {
				t.Errorf("%s gives %s, want %s", definition, got[i], defaults[definition])
			}
		}
		if slices.Contains(got[len(fixed):], "NULL") {
			t.Errorf("%q give %q", computed, got[len(fixed):])
		}
	})
}
