// Code generated from SparkDDL.g4 by ANTLR 4.13.2. DO NOT EDIT.

package sparkddl // SparkDDL
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type SparkDDL struct {
	*antlr.BaseParser
}

var SparkDDLParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func sparkddlParserInit() {
	staticData := &SparkDDLParserStaticData
	staticData.SymbolicNames = []string{
		"", "LPAREN", "RPAREN", "COMMA", "DOT", "EQ", "LT", "GT", "SYMBOL",
		"STRING", "NUMBER", "QUOTED", "WORD", "ADD", "AFTER", "ALTER", "ALWAYS",
		"AS", "AUTO", "BRANCH", "BUCKETS", "BY", "CASCADE", "CATALOG", "CHANGE",
		"CHECK", "CLONE", "CLUSTER", "CLUSTERED", "COLLATE", "COLLATION", "COLUMN",
		"COLUMNS", "COMMENT", "CONSTRAINT", "CREATE", "DATABASE", "DEEP", "DEFAULT",
		"DELIMITED", "DISTRIBUTED", "DROP", "EXISTS", "EXTERNAL", "FEATURE",
		"FIELD", "FIRST", "FOREIGN", "FORMAT", "GENERATED", "IDENTIFIER", "IDENTITY",
		"IF", "INPUTFORMAT", "INTERVAL", "INTO", "KEY", "LIKE", "LOCALLY", "LOCATION",
		"NAMESPACE", "NONE", "NOT", "NULL", "OPTIONS", "OR", "ORDERED", "OUTPUTFORMAT",
		"OWNER", "PARTITION", "PARTITIONED", "PRIMARY", "PURGE", "RECOVER",
		"REFERENCES", "RENAME", "REPLACE", "RESTRICT", "ROW", "SCHEMA", "SELECT",
		"SERDE", "SERDEPROPERTIES", "SET", "SHALLOW", "SORTED", "STORED", "TABLE",
		"TAG", "TAGS", "TBLPROPERTIES", "TO", "TYPE", "UNIQUE", "UNORDERED",
		"UNSET", "USE", "USING", "WITH", "WRITE",
	}
	staticData.RuleNames = []string{
		"statement", "useNamespace", "dropObject", "createTable", "element",
		"column", "dataType", "nested", "attribute", "constraint", "tableClause",
		"hiveFormat", "clusterBy", "partitionField", "argument", "keyList",
		"keyItem", "properties", "property", "alterTable", "partitionChange",
		"columnChange", "addedColumn", "alteredColumn", "place", "writeOrder",
		"harmlessChange", "expression", "group", "rest", "text", "path", "name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 99, 699, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 71, 8, 0, 1, 0, 1, 0, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 80, 8, 1, 1, 1, 1, 1, 3, 1, 84, 8, 1,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 91, 8, 2, 1, 2, 1, 2, 3, 2, 95, 8,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 101, 8, 2, 1, 3, 1, 3, 1, 3, 3, 3, 106,
		8, 3, 1, 3, 3, 3, 109, 8, 3, 1, 3, 3, 3, 112, 8, 3, 1, 3, 1, 3, 1, 3, 1,
		3, 3, 3, 118, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 5, 3, 127,
		8, 3, 10, 3, 12, 3, 130, 9, 3, 1, 3, 1, 3, 3, 3, 134, 8, 3, 1, 3, 5, 3,
		137, 8, 3, 10, 3, 12, 3, 140, 9, 3, 1, 3, 1, 3, 3, 3, 144, 8, 3, 1, 4,
		1, 4, 3, 4, 148, 8, 4, 1, 5, 1, 5, 1, 5, 5, 5, 153, 8, 5, 10, 5, 12, 5,
		156, 9, 5, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 162, 8, 6, 1, 6, 1, 6, 1, 6, 3,
		6, 167, 8, 6, 1, 6, 1, 6, 3, 6, 171, 8, 6, 3, 6, 173, 8, 6, 1, 7, 1, 7,
		1, 7, 5, 7, 178, 8, 7, 10, 7, 12, 7, 181, 9, 7, 1, 7, 1, 7, 1, 8, 1, 8,
		1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8,
		3, 8, 199, 8, 8, 1, 8, 1, 8, 1, 8, 3, 8, 204, 8, 8, 1, 8, 1, 8, 3, 8, 208,
		8, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 217, 8, 8, 1, 8,
		1, 8, 1, 8, 3, 8, 222, 8, 8, 3, 8, 224, 8, 8, 3, 8, 226, 8, 8, 1, 9, 1,
		9, 3, 9, 230, 8, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 237, 8, 9, 1, 9,
		1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 246, 8, 9, 3, 9, 248, 8, 9, 1,
		9, 5, 9, 251, 8, 9, 10, 9, 12, 9, 254, 9, 9, 1, 10, 1, 10, 1, 10, 1, 10,
		1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 264, 8, 10, 10, 10, 12, 10, 267, 9,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 277,
		8, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 294, 8, 10, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 303, 8, 11, 1, 11, 1, 11, 1,
		11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 312, 8, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 4, 11, 318, 8, 11, 11, 11, 12, 11, 319, 1, 11, 1, 11, 5, 11, 324,
		8, 11, 10, 11, 12, 11, 327, 9, 11, 3, 11, 329, 8, 11, 1, 12, 1, 12, 1,
		12, 1, 12, 1, 12, 3, 12, 336, 8, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13,
		5, 13, 343, 8, 13, 10, 13, 12, 13, 346, 9, 13, 1, 13, 1, 13, 1, 13, 1,
		13, 3, 13, 352, 8, 13, 1, 14, 1, 14, 3, 14, 356, 8, 14, 1, 15, 1, 15, 1,
		15, 1, 15, 5, 15, 362, 8, 15, 10, 15, 12, 15, 365, 9, 15, 1, 15, 1, 15,
		1, 16, 1, 16, 4, 16, 371, 8, 16, 11, 16, 12, 16, 372, 1, 17, 1, 17, 1,
		17, 1, 17, 5, 17, 379, 8, 17, 10, 17, 12, 17, 382, 9, 17, 1, 17, 1, 17,
		1, 18, 1, 18, 3, 18, 388, 8, 18, 1, 18, 3, 18, 391, 8, 18, 1, 18, 1, 18,
		3, 18, 395, 8, 18, 1, 18, 1, 18, 3, 18, 399, 8, 18, 3, 18, 401, 8, 18,
		1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 407, 8, 19, 1, 19, 1, 19, 1, 19, 1,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 420, 8, 19,
		1, 19, 3, 19, 423, 8, 19, 1, 19, 1, 19, 1, 19, 3, 19, 428, 8, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 436, 8, 19, 1, 19, 1, 19, 3,
		19, 440, 8, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19,
		449, 8, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 457, 8, 19,
		1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 3, 20, 465, 8, 20, 1, 20, 1,
		20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		3, 20, 479, 8, 20, 3, 20, 481, 8, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21,
		1, 21, 5, 21, 489, 8, 21, 10, 21, 12, 21, 492, 9, 21, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 5, 21, 499, 8, 21, 10, 21, 12, 21, 502, 9, 21, 3, 21,
		504, 8, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 510, 8, 21, 1, 21, 1, 21,
		1, 21, 1, 21, 5, 21, 516, 8, 21, 10, 21, 12, 21, 519, 9, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 5, 21, 526, 8, 21, 10, 21, 12, 21, 529, 9, 21,
		3, 21, 531, 8, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1,
		21, 3, 21, 541, 8, 21, 1, 21, 1, 21, 1, 21, 5, 21, 546, 8, 21, 10, 21,
		12, 21, 549, 9, 21, 3, 21, 551, 8, 21, 1, 22, 1, 22, 1, 22, 5, 22, 556,
		8, 22, 10, 22, 12, 22, 559, 9, 22, 1, 22, 1, 22, 3, 22, 563, 8, 22, 1,
		23, 1, 23, 1, 23, 1, 23, 3, 23, 569, 8, 23, 1, 23, 1, 23, 1, 23, 1, 23,
		1, 23, 3, 23, 576, 8, 23, 1, 23, 1, 23, 1, 23, 3, 23, 581, 8, 23, 3, 23,
		583, 8, 23, 1, 24, 1, 24, 1, 24, 3, 24, 588, 8, 24, 1, 25, 1, 25, 3, 25,
		592, 8, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 600, 8, 25,
		10, 25, 12, 25, 603, 9, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 610,
		8, 25, 10, 25, 12, 25, 613, 9, 25, 3, 25, 615, 8, 25, 3, 25, 617, 8, 25,
		1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 623, 8, 26, 1, 26, 1, 26, 1, 26, 3,
		26, 628, 8, 26, 3, 26, 630, 8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 3,
		26, 637, 8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 644, 8, 26, 1,
		26, 1, 26, 3, 26, 648, 8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26,
		1, 26, 3, 26, 657, 8, 26, 3, 26, 659, 8, 26, 1, 27, 1, 27, 4, 27, 663,
		8, 27, 11, 27, 12, 27, 664, 1, 28, 1, 28, 1, 28, 5, 28, 670, 8, 28, 10,
		28, 12, 28, 673, 9, 28, 1, 28, 1, 28, 1, 29, 1, 29, 5, 29, 679, 8, 29,
		10, 29, 12, 29, 682, 9, 29, 1, 30, 4, 30, 685, 8, 30, 11, 30, 12, 30, 686,
		1, 31, 1, 31, 1, 31, 5, 31, 692, 8, 31, 10, 31, 12, 31, 695, 9, 31, 1,
		32, 1, 32, 1, 32, 0, 0, 33, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22,
		24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58,
		60, 62, 64, 0, 21, 2, 0, 83, 83, 96, 96, 6, 0, 17, 17, 26, 26, 37, 37,
		80, 80, 84, 84, 98, 98, 1, 0, 11, 12, 1, 0, 6, 7, 2, 0, 12, 12, 62, 62,
		2, 0, 64, 64, 90, 90, 2, 0, 12, 12, 63, 63, 2, 0, 17, 17, 21, 21, 1, 0,
		1, 3, 2, 0, 22, 22, 77, 77, 2, 0, 28, 28, 62, 62, 1, 0, 31, 32, 2, 0, 15,
		15, 24, 24, 2, 0, 83, 83, 95, 95, 3, 0, 59, 59, 82, 82, 89, 89, 2, 0, 19,
		19, 88, 88, 2, 0, 41, 41, 83, 83, 2, 0, 47, 47, 71, 71, 7, 0, 1, 3, 14,
		14, 33, 33, 38, 38, 46, 46, 49, 49, 62, 62, 1, 0, 1, 2, 1, 0, 1, 10, 820,
		0, 70, 1, 0, 0, 0, 2, 74, 1, 0, 0, 0, 4, 85, 1, 0, 0, 0, 6, 108, 1, 0,
		0, 0, 8, 147, 1, 0, 0, 0, 10, 149, 1, 0, 0, 0, 12, 172, 1, 0, 0, 0, 14,
		174, 1, 0, 0, 0, 16, 225, 1, 0, 0, 0, 18, 229, 1, 0, 0, 0, 20, 293, 1,
		0, 0, 0, 22, 328, 1, 0, 0, 0, 24, 330, 1, 0, 0, 0, 26, 351, 1, 0, 0, 0,
		28, 355, 1, 0, 0, 0, 30, 357, 1, 0, 0, 0, 32, 370, 1, 0, 0, 0, 34, 374,
		1, 0, 0, 0, 36, 387, 1, 0, 0, 0, 38, 402, 1, 0, 0, 0, 40, 480, 1, 0, 0,
		0, 42, 550, 1, 0, 0, 0, 44, 557, 1, 0, 0, 0, 46, 564, 1, 0, 0, 0, 48, 587,
		1, 0, 0, 0, 50, 616, 1, 0, 0, 0, 52, 658, 1, 0, 0, 0, 54, 662, 1, 0, 0,
		0, 56, 666, 1, 0, 0, 0, 58, 680, 1, 0, 0, 0, 60, 684, 1, 0, 0, 0, 62, 688,
		1, 0, 0, 0, 64, 696, 1, 0, 0, 0, 66, 71, 3, 6, 3, 0, 67, 71, 3, 38, 19,
		0, 68, 71, 3, 4, 2, 0, 69, 71, 3, 2, 1, 0, 70, 66, 1, 0, 0, 0, 70, 67,
		1, 0, 0, 0, 70, 68, 1, 0, 0, 0, 70, 69, 1, 0, 0, 0, 71, 72, 1, 0, 0, 0,
		72, 73, 5, 0, 0, 1, 73, 1, 1, 0, 0, 0, 74, 79, 7, 0, 0, 0, 75, 80, 5, 23,
		0, 0, 76, 80, 5, 36, 0, 0, 77, 80, 5, 79, 0, 0, 78, 80, 5, 60, 0, 0, 79,
		75, 1, 0, 0, 0, 79, 76, 1, 0, 0, 0, 79, 77, 1, 0, 0, 0, 79, 78, 1, 0, 0,
		0, 79, 80, 1, 0, 0, 0, 80, 83, 1, 0, 0, 0, 81, 84, 3, 62, 31, 0, 82, 84,
		5, 9, 0, 0, 83, 81, 1, 0, 0, 0, 83, 82, 1, 0, 0, 0, 84, 3, 1, 0, 0, 0,
		85, 90, 5, 41, 0, 0, 86, 91, 5, 87, 0, 0, 87, 91, 5, 36, 0, 0, 88, 91,
		5, 79, 0, 0, 89, 91, 5, 60, 0, 0, 90, 86, 1, 0, 0, 0, 90, 87, 1, 0, 0,
		0, 90, 88, 1, 0, 0, 0, 90, 89, 1, 0, 0, 0, 91, 94, 1, 0, 0, 0, 92, 93,
		5, 52, 0, 0, 93, 95, 5, 42, 0, 0, 94, 92, 1, 0, 0, 0, 94, 95, 1, 0, 0,
		0, 95, 96, 1, 0, 0, 0, 96, 100, 3, 62, 31, 0, 97, 101, 5, 72, 0, 0, 98,
		101, 5, 77, 0, 0, 99, 101, 5, 22, 0, 0, 100, 97, 1, 0, 0, 0, 100, 98, 1,
		0, 0, 0, 100, 99, 1, 0, 0, 0, 100, 101, 1, 0, 0, 0, 101, 5, 1, 0, 0, 0,
		102, 105, 5, 35, 0, 0, 103, 104, 5, 65, 0, 0, 104, 106, 5, 76, 0, 0, 105,
		103, 1, 0, 0, 0, 105, 106, 1, 0, 0, 0, 106, 109, 1, 0, 0, 0, 107, 109,
		5, 76, 0, 0, 108, 102, 1, 0, 0, 0, 108, 107, 1, 0, 0, 0, 109, 111, 1, 0,
		0, 0, 110, 112, 5, 43, 0, 0, 111, 110, 1, 0, 0, 0, 111, 112, 1, 0, 0, 0,
		112, 113, 1, 0, 0, 0, 113, 117, 5, 87, 0, 0, 114, 115, 5, 52, 0, 0, 115,
		116, 5, 62, 0, 0, 116, 118, 5, 42, 0, 0, 117, 114, 1, 0, 0, 0, 117, 118,
		1, 0, 0, 0, 118, 119, 1, 0, 0, 0, 119, 133, 3, 62, 31, 0, 120, 121, 5,
		57, 0, 0, 121, 134, 3, 62, 31, 0, 122, 123, 5, 1, 0, 0, 123, 128, 3, 8,
		4, 0, 124, 125, 5, 3, 0, 0, 125, 127, 3, 8, 4, 0, 126, 124, 1, 0, 0, 0,
		127, 130, 1, 0, 0, 0, 128, 126, 1, 0, 0, 0, 128, 129, 1, 0, 0, 0, 129,
		131, 1, 0, 0, 0, 130, 128, 1, 0, 0, 0, 131, 132, 5, 2, 0, 0, 132, 134,
		1, 0, 0, 0, 133, 120, 1, 0, 0, 0, 133, 122, 1, 0, 0, 0, 133, 134, 1, 0,
		0, 0, 134, 138, 1, 0, 0, 0, 135, 137, 3, 20, 10, 0, 136, 135, 1, 0, 0,
		0, 137, 140, 1, 0, 0, 0, 138, 136, 1, 0, 0, 0, 138, 139, 1, 0, 0, 0, 139,
		143, 1, 0, 0, 0, 140, 138, 1, 0, 0, 0, 141, 142, 7, 1, 0, 0, 142, 144,
		3, 58, 29, 0, 143, 141, 1, 0, 0, 0, 143, 144, 1, 0, 0, 0, 144, 7, 1, 0,
		0, 0, 145, 148, 3, 18, 9, 0, 146, 148, 3, 10, 5, 0, 147, 145, 1, 0, 0,
		0, 147, 146, 1, 0, 0, 0, 148, 9, 1, 0, 0, 0, 149, 150, 3, 64, 32, 0, 150,
		154, 3, 12, 6, 0, 151, 153, 3, 16, 8, 0, 152, 151, 1, 0, 0, 0, 153, 156,
		1, 0, 0, 0, 154, 152, 1, 0, 0, 0, 154, 155, 1, 0, 0, 0, 155, 11, 1, 0,
		0, 0, 156, 154, 1, 0, 0, 0, 157, 158, 5, 54, 0, 0, 158, 161, 5, 12, 0,
		0, 159, 160, 5, 91, 0, 0, 160, 162, 5, 12, 0, 0, 161, 159, 1, 0, 0, 0,
		161, 162, 1, 0, 0, 0, 162, 173, 1, 0, 0, 0, 163, 166, 7, 2, 0, 0, 164,
		167, 3, 56, 28, 0, 165, 167, 3, 14, 7, 0, 166, 164, 1, 0, 0, 0, 166, 165,
		1, 0, 0, 0, 166, 167, 1, 0, 0, 0, 167, 170, 1, 0, 0, 0, 168, 169, 5, 29,
		0, 0, 169, 171, 3, 64, 32, 0, 170, 168, 1, 0, 0, 0, 170, 171, 1, 0, 0,
		0, 171, 173, 1, 0, 0, 0, 172, 157, 1, 0, 0, 0, 172, 163, 1, 0, 0, 0, 173,
		13, 1, 0, 0, 0, 174, 179, 5, 6, 0, 0, 175, 178, 3, 14, 7, 0, 176, 178,
		8, 3, 0, 0, 177, 175, 1, 0, 0, 0, 177, 176, 1, 0, 0, 0, 178, 181, 1, 0,
		0, 0, 179, 177, 1, 0, 0, 0, 179, 180, 1, 0, 0, 0, 180, 182, 1, 0, 0, 0,
		181, 179, 1, 0, 0, 0, 182, 183, 5, 7, 0, 0, 183, 15, 1, 0, 0, 0, 184, 185,
		5, 62, 0, 0, 185, 226, 5, 63, 0, 0, 186, 187, 5, 33, 0, 0, 187, 226, 3,
		60, 30, 0, 188, 189, 5, 38, 0, 0, 189, 226, 3, 54, 27, 0, 190, 191, 5,
		49, 0, 0, 191, 192, 5, 16, 0, 0, 192, 193, 5, 17, 0, 0, 193, 226, 3, 56,
		28, 0, 194, 198, 5, 49, 0, 0, 195, 199, 5, 16, 0, 0, 196, 197, 5, 21, 0,
		0, 197, 199, 5, 38, 0, 0, 198, 195, 1, 0, 0, 0, 198, 196, 1, 0, 0, 0, 199,
		200, 1, 0, 0, 0, 200, 201, 5, 17, 0, 0, 201, 203, 5, 51, 0, 0, 202, 204,
		3, 56, 28, 0, 203, 202, 1, 0, 0, 0, 203, 204, 1, 0, 0, 0, 204, 226, 1,
		0, 0, 0, 205, 206, 5, 34, 0, 0, 206, 208, 3, 64, 32, 0, 207, 205, 1, 0,
		0, 0, 207, 208, 1, 0, 0, 0, 208, 223, 1, 0, 0, 0, 209, 210, 5, 71, 0, 0,
		210, 224, 5, 56, 0, 0, 211, 224, 5, 93, 0, 0, 212, 213, 5, 25, 0, 0, 213,
		224, 3, 56, 28, 0, 214, 215, 5, 47, 0, 0, 215, 217, 5, 56, 0, 0, 216, 214,
		1, 0, 0, 0, 216, 217, 1, 0, 0, 0, 217, 218, 1, 0, 0, 0, 218, 219, 5, 74,
		0, 0, 219, 221, 3, 62, 31, 0, 220, 222, 3, 56, 28, 0, 221, 220, 1, 0, 0,
		0, 221, 222, 1, 0, 0, 0, 222, 224, 1, 0, 0, 0, 223, 209, 1, 0, 0, 0, 223,
		211, 1, 0, 0, 0, 223, 212, 1, 0, 0, 0, 223, 216, 1, 0, 0, 0, 224, 226,
		1, 0, 0, 0, 225, 184, 1, 0, 0, 0, 225, 186, 1, 0, 0, 0, 225, 188, 1, 0,
		0, 0, 225, 190, 1, 0, 0, 0, 225, 194, 1, 0, 0, 0, 225, 207, 1, 0, 0, 0,
		226, 17, 1, 0, 0, 0, 227, 228, 5, 34, 0, 0, 228, 230, 3, 64, 32, 0, 229,
		227, 1, 0, 0, 0, 229, 230, 1, 0, 0, 0, 230, 247, 1, 0, 0, 0, 231, 232,
		5, 25, 0, 0, 232, 248, 3, 56, 28, 0, 233, 234, 5, 71, 0, 0, 234, 237, 5,
		56, 0, 0, 235, 237, 5, 93, 0, 0, 236, 233, 1, 0, 0, 0, 236, 235, 1, 0,
		0, 0, 237, 238, 1, 0, 0, 0, 238, 248, 3, 56, 28, 0, 239, 240, 5, 47, 0,
		0, 240, 241, 5, 56, 0, 0, 241, 242, 3, 56, 28, 0, 242, 243, 5, 74, 0, 0,
		243, 245, 3, 62, 31, 0, 244, 246, 3, 56, 28, 0, 245, 244, 1, 0, 0, 0, 245,
		246, 1, 0, 0, 0, 246, 248, 1, 0, 0, 0, 247, 231, 1, 0, 0, 0, 247, 236,
		1, 0, 0, 0, 247, 239, 1, 0, 0, 0, 248, 252, 1, 0, 0, 0, 249, 251, 7, 4,
		0, 0, 250, 249, 1, 0, 0, 0, 251, 254, 1, 0, 0, 0, 252, 250, 1, 0, 0, 0,
		252, 253, 1, 0, 0, 0, 253, 19, 1, 0, 0, 0, 254, 252, 1, 0, 0, 0, 255, 256,
		5, 97, 0, 0, 256, 294, 3, 62, 31, 0, 257, 258, 5, 70, 0, 0, 258, 259, 5,
		21, 0, 0, 259, 260, 5, 1, 0, 0, 260, 265, 3, 26, 13, 0, 261, 262, 5, 3,
		0, 0, 262, 264, 3, 26, 13, 0, 263, 261, 1, 0, 0, 0, 264, 267, 1, 0, 0,
		0, 265, 263, 1, 0, 0, 0, 265, 266, 1, 0, 0, 0, 266, 268, 1, 0, 0, 0, 267,
		265, 1, 0, 0, 0, 268, 269, 5, 2, 0, 0, 269, 294, 1, 0, 0, 0, 270, 271,
		5, 28, 0, 0, 271, 272, 5, 21, 0, 0, 272, 276, 3, 30, 15, 0, 273, 274, 5,
		85, 0, 0, 274, 275, 5, 21, 0, 0, 275, 277, 3, 30, 15, 0, 276, 273, 1, 0,
		0, 0, 276, 277, 1, 0, 0, 0, 277, 278, 1, 0, 0, 0, 278, 279, 5, 55, 0, 0,
		279, 280, 5, 10, 0, 0, 280, 281, 5, 20, 0, 0, 281, 294, 1, 0, 0, 0, 282,
		294, 3, 24, 12, 0, 283, 284, 5, 33, 0, 0, 284, 294, 3, 60, 30, 0, 285,
		286, 7, 5, 0, 0, 286, 294, 3, 34, 17, 0, 287, 288, 5, 59, 0, 0, 288, 294,
		3, 60, 30, 0, 289, 290, 5, 38, 0, 0, 290, 291, 5, 30, 0, 0, 291, 294, 3,
		64, 32, 0, 292, 294, 3, 22, 11, 0, 293, 255, 1, 0, 0, 0, 293, 257, 1, 0,
		0, 0, 293, 270, 1, 0, 0, 0, 293, 282, 1, 0, 0, 0, 293, 283, 1, 0, 0, 0,
		293, 285, 1, 0, 0, 0, 293, 287, 1, 0, 0, 0, 293, 289, 1, 0, 0, 0, 293,
		292, 1, 0, 0, 0, 294, 21, 1, 0, 0, 0, 295, 296, 5, 86, 0, 0, 296, 302,
		5, 17, 0, 0, 297, 298, 5, 53, 0, 0, 298, 299, 5, 9, 0, 0, 299, 300, 5,
		67, 0, 0, 300, 303, 5, 9, 0, 0, 301, 303, 3, 64, 32, 0, 302, 297, 1, 0,
		0, 0, 302, 301, 1, 0, 0, 0, 303, 329, 1, 0, 0, 0, 304, 305, 5, 78, 0, 0,
		305, 306, 5, 48, 0, 0, 306, 307, 5, 81, 0, 0, 307, 311, 5, 9, 0, 0, 308,
		309, 5, 98, 0, 0, 309, 310, 5, 82, 0, 0, 310, 312, 3, 56, 28, 0, 311, 308,
		1, 0, 0, 0, 311, 312, 1, 0, 0, 0, 312, 329, 1, 0, 0, 0, 313, 314, 5, 78,
		0, 0, 314, 315, 5, 48, 0, 0, 315, 325, 5, 39, 0, 0, 316, 318, 7, 6, 0,
		0, 317, 316, 1, 0, 0, 0, 318, 319, 1, 0, 0, 0, 319, 317, 1, 0, 0, 0, 319,
		320, 1, 0, 0, 0, 320, 321, 1, 0, 0, 0, 321, 322, 7, 7, 0, 0, 322, 324,
		5, 9, 0, 0, 323, 317, 1, 0, 0, 0, 324, 327, 1, 0, 0, 0, 325, 323, 1, 0,
		0, 0, 325, 326, 1, 0, 0, 0, 326, 329, 1, 0, 0, 0, 327, 325, 1, 0, 0, 0,
		328, 295, 1, 0, 0, 0, 328, 304, 1, 0, 0, 0, 328, 313, 1, 0, 0, 0, 329,
		23, 1, 0, 0, 0, 330, 331, 5, 27, 0, 0, 331, 335, 5, 21, 0, 0, 332, 336,
		3, 30, 15, 0, 333, 336, 5, 61, 0, 0, 334, 336, 5, 18, 0, 0, 335, 332, 1,
		0, 0, 0, 335, 333, 1, 0, 0, 0, 335, 334, 1, 0, 0, 0, 336, 25, 1, 0, 0,
		0, 337, 338, 3, 64, 32, 0, 338, 339, 5, 1, 0, 0, 339, 344, 3, 28, 14, 0,
		340, 341, 5, 3, 0, 0, 341, 343, 3, 28, 14, 0, 342, 340, 1, 0, 0, 0, 343,
		346, 1, 0, 0, 0, 344, 342, 1, 0, 0, 0, 344, 345, 1, 0, 0, 0, 345, 347,
		1, 0, 0, 0, 346, 344, 1, 0, 0, 0, 347, 348, 5, 2, 0, 0, 348, 352, 1, 0,
		0, 0, 349, 352, 3, 10, 5, 0, 350, 352, 3, 64, 32, 0, 351, 337, 1, 0, 0,
		0, 351, 349, 1, 0, 0, 0, 351, 350, 1, 0, 0, 0, 352, 27, 1, 0, 0, 0, 353,
		356, 5, 10, 0, 0, 354, 356, 3, 64, 32, 0, 355, 353, 1, 0, 0, 0, 355, 354,
		1, 0, 0, 0, 356, 29, 1, 0, 0, 0, 357, 358, 5, 1, 0, 0, 358, 363, 3, 32,
		16, 0, 359, 360, 5, 3, 0, 0, 360, 362, 3, 32, 16, 0, 361, 359, 1, 0, 0,
		0, 362, 365, 1, 0, 0, 0, 363, 361, 1, 0, 0, 0, 363, 364, 1, 0, 0, 0, 364,
		366, 1, 0, 0, 0, 365, 363, 1, 0, 0, 0, 366, 367, 5, 2, 0, 0, 367, 31, 1,
		0, 0, 0, 368, 371, 3, 56, 28, 0, 369, 371, 8, 8, 0, 0, 370, 368, 1, 0,
		0, 0, 370, 369, 1, 0, 0, 0, 371, 372, 1, 0, 0, 0, 372, 370, 1, 0, 0, 0,
		372, 373, 1, 0, 0, 0, 373, 33, 1, 0, 0, 0, 374, 375, 5, 1, 0, 0, 375, 380,
		3, 36, 18, 0, 376, 377, 5, 3, 0, 0, 377, 379, 3, 36, 18, 0, 378, 376, 1,
		0, 0, 0, 379, 382, 1, 0, 0, 0, 380, 378, 1, 0, 0, 0, 380, 381, 1, 0, 0,
		0, 381, 383, 1, 0, 0, 0, 382, 380, 1, 0, 0, 0, 383, 384, 5, 2, 0, 0, 384,
		35, 1, 0, 0, 0, 385, 388, 5, 9, 0, 0, 386, 388, 3, 62, 31, 0, 387, 385,
		1, 0, 0, 0, 387, 386, 1, 0, 0, 0, 388, 400, 1, 0, 0, 0, 389, 391, 5, 5,
		0, 0, 390, 389, 1, 0, 0, 0, 390, 391, 1, 0, 0, 0, 391, 398, 1, 0, 0, 0,
		392, 399, 3, 60, 30, 0, 393, 395, 5, 8, 0, 0, 394, 393, 1, 0, 0, 0, 394,
		395, 1, 0, 0, 0, 395, 396, 1, 0, 0, 0, 396, 399, 5, 10, 0, 0, 397, 399,
		5, 12, 0, 0, 398, 392, 1, 0, 0, 0, 398, 394, 1, 0, 0, 0, 398, 397, 1, 0,
		0, 0, 399, 401, 1, 0, 0, 0, 400, 390, 1, 0, 0, 0, 400, 401, 1, 0, 0, 0,
		401, 37, 1, 0, 0, 0, 402, 403, 5, 15, 0, 0, 403, 406, 5, 87, 0, 0, 404,
		405, 5, 52, 0, 0, 405, 407, 5, 42, 0, 0, 406, 404, 1, 0, 0, 0, 406, 407,
		1, 0, 0, 0, 407, 408, 1, 0, 0, 0, 408, 456, 3, 62, 31, 0, 409, 410, 5,
		75, 0, 0, 410, 411, 5, 91, 0, 0, 411, 457, 3, 62, 31, 0, 412, 457, 3, 40,
		20, 0, 413, 457, 3, 42, 21, 0, 414, 457, 3, 24, 12, 0, 415, 419, 5, 99,
		0, 0, 416, 417, 5, 40, 0, 0, 417, 418, 5, 21, 0, 0, 418, 420, 5, 69, 0,
		0, 419, 416, 1, 0, 0, 0, 419, 420, 1, 0, 0, 0, 420, 422, 1, 0, 0, 0, 421,
		423, 3, 50, 25, 0, 422, 421, 1, 0, 0, 0, 422, 423, 1, 0, 0, 0, 423, 427,
		1, 0, 0, 0, 424, 425, 5, 40, 0, 0, 425, 426, 5, 21, 0, 0, 426, 428, 5,
		69, 0, 0, 427, 424, 1, 0, 0, 0, 427, 428, 1, 0, 0, 0, 428, 457, 1, 0, 0,
		0, 429, 430, 5, 13, 0, 0, 430, 457, 3, 18, 9, 0, 431, 432, 5, 41, 0, 0,
		432, 435, 5, 34, 0, 0, 433, 434, 5, 52, 0, 0, 434, 436, 5, 42, 0, 0, 435,
		433, 1, 0, 0, 0, 435, 436, 1, 0, 0, 0, 436, 437, 1, 0, 0, 0, 437, 439,
		3, 64, 32, 0, 438, 440, 7, 9, 0, 0, 439, 438, 1, 0, 0, 0, 439, 440, 1,
		0, 0, 0, 440, 457, 1, 0, 0, 0, 441, 442, 5, 83, 0, 0, 442, 443, 5, 90,
		0, 0, 443, 457, 3, 34, 17, 0, 444, 445, 5, 95, 0, 0, 445, 448, 5, 90, 0,
		0, 446, 447, 5, 52, 0, 0, 447, 449, 5, 42, 0, 0, 448, 446, 1, 0, 0, 0,
		448, 449, 1, 0, 0, 0, 449, 450, 1, 0, 0, 0, 450, 457, 3, 34, 17, 0, 451,
		452, 7, 10, 0, 0, 452, 457, 3, 58, 29, 0, 453, 454, 3, 52, 26, 0, 454,
		455, 3, 58, 29, 0, 455, 457, 1, 0, 0, 0, 456, 409, 1, 0, 0, 0, 456, 412,
		1, 0, 0, 0, 456, 413, 1, 0, 0, 0, 456, 414, 1, 0, 0, 0, 456, 415, 1, 0,
		0, 0, 456, 429, 1, 0, 0, 0, 456, 431, 1, 0, 0, 0, 456, 441, 1, 0, 0, 0,
		456, 444, 1, 0, 0, 0, 456, 451, 1, 0, 0, 0, 456, 453, 1, 0, 0, 0, 457,
		39, 1, 0, 0, 0, 458, 459, 5, 13, 0, 0, 459, 460, 5, 69, 0, 0, 460, 461,
		5, 45, 0, 0, 461, 464, 3, 26, 13, 0, 462, 463, 5, 17, 0, 0, 463, 465, 3,
		64, 32, 0, 464, 462, 1, 0, 0, 0, 464, 465, 1, 0, 0, 0, 465, 481, 1, 0,
		0, 0, 466, 467, 5, 41, 0, 0, 467, 468, 5, 69, 0, 0, 468, 469, 5, 45, 0,
		0, 469, 481, 3, 26, 13, 0, 470, 471, 5, 76, 0, 0, 471, 472, 5, 69, 0, 0,
		472, 473, 5, 45, 0, 0, 473, 474, 3, 26, 13, 0, 474, 475, 5, 98, 0, 0, 475,
		478, 3, 26, 13, 0, 476, 477, 5, 17, 0, 0, 477, 479, 3, 64, 32, 0, 478,
		476, 1, 0, 0, 0, 478, 479, 1, 0, 0, 0, 479, 481, 1, 0, 0, 0, 480, 458,
		1, 0, 0, 0, 480, 466, 1, 0, 0, 0, 480, 470, 1, 0, 0, 0, 481, 41, 1, 0,
		0, 0, 482, 483, 5, 13, 0, 0, 483, 503, 7, 11, 0, 0, 484, 485, 5, 1, 0,
		0, 485, 490, 3, 44, 22, 0, 486, 487, 5, 3, 0, 0, 487, 489, 3, 44, 22, 0,
		488, 486, 1, 0, 0, 0, 489, 492, 1, 0, 0, 0, 490, 488, 1, 0, 0, 0, 490,
		491, 1, 0, 0, 0, 491, 493, 1, 0, 0, 0, 492, 490, 1, 0, 0, 0, 493, 494,
		5, 2, 0, 0, 494, 504, 1, 0, 0, 0, 495, 500, 3, 44, 22, 0, 496, 497, 5,
		3, 0, 0, 497, 499, 3, 44, 22, 0, 498, 496, 1, 0, 0, 0, 499, 502, 1, 0,
		0, 0, 500, 498, 1, 0, 0, 0, 500, 501, 1, 0, 0, 0, 501, 504, 1, 0, 0, 0,
		502, 500, 1, 0, 0, 0, 503, 484, 1, 0, 0, 0, 503, 495, 1, 0, 0, 0, 504,
		551, 1, 0, 0, 0, 505, 506, 5, 41, 0, 0, 506, 509, 7, 11, 0, 0, 507, 508,
		5, 52, 0, 0, 508, 510, 5, 42, 0, 0, 509, 507, 1, 0, 0, 0, 509, 510, 1,
		0, 0, 0, 510, 530, 1, 0, 0, 0, 511, 512, 5, 1, 0, 0, 512, 517, 3, 62, 31,
		0, 513, 514, 5, 3, 0, 0, 514, 516, 3, 62, 31, 0, 515, 513, 1, 0, 0, 0,
		516, 519, 1, 0, 0, 0, 517, 515, 1, 0, 0, 0, 517, 518, 1, 0, 0, 0, 518,
		520, 1, 0, 0, 0, 519, 517, 1, 0, 0, 0, 520, 521, 5, 2, 0, 0, 521, 531,
		1, 0, 0, 0, 522, 527, 3, 62, 31, 0, 523, 524, 5, 3, 0, 0, 524, 526, 3,
		62, 31, 0, 525, 523, 1, 0, 0, 0, 526, 529, 1, 0, 0, 0, 527, 525, 1, 0,
		0, 0, 527, 528, 1, 0, 0, 0, 528, 531, 1, 0, 0, 0, 529, 527, 1, 0, 0, 0,
		530, 511, 1, 0, 0, 0, 530, 522, 1, 0, 0, 0, 531, 551, 1, 0, 0, 0, 532,
		533, 5, 75, 0, 0, 533, 534, 5, 31, 0, 0, 534, 535, 3, 62, 31, 0, 535, 536,
		5, 91, 0, 0, 536, 537, 3, 64, 32, 0, 537, 551, 1, 0, 0, 0, 538, 540, 7,
		12, 0, 0, 539, 541, 5, 31, 0, 0, 540, 539, 1, 0, 0, 0, 540, 541, 1, 0,
		0, 0, 541, 542, 1, 0, 0, 0, 542, 547, 3, 46, 23, 0, 543, 544, 5, 3, 0,
		0, 544, 546, 3, 46, 23, 0, 545, 543, 1, 0, 0, 0, 546, 549, 1, 0, 0, 0,
		547, 545, 1, 0, 0, 0, 547, 548, 1, 0, 0, 0, 548, 551, 1, 0, 0, 0, 549,
		547, 1, 0, 0, 0, 550, 482, 1, 0, 0, 0, 550, 505, 1, 0, 0, 0, 550, 532,
		1, 0, 0, 0, 550, 538, 1, 0, 0, 0, 551, 43, 1, 0, 0, 0, 552, 553, 3, 64,
		32, 0, 553, 554, 5, 4, 0, 0, 554, 556, 1, 0, 0, 0, 555, 552, 1, 0, 0, 0,
		556, 559, 1, 0, 0, 0, 557, 555, 1, 0, 0, 0, 557, 558, 1, 0, 0, 0, 558,
		560, 1, 0, 0, 0, 559, 557, 1, 0, 0, 0, 560, 562, 3, 10, 5, 0, 561, 563,
		3, 48, 24, 0, 562, 561, 1, 0, 0, 0, 562, 563, 1, 0, 0, 0, 563, 45, 1, 0,
		0, 0, 564, 582, 3, 62, 31, 0, 565, 566, 5, 92, 0, 0, 566, 583, 3, 12, 6,
		0, 567, 569, 5, 83, 0, 0, 568, 567, 1, 0, 0, 0, 568, 569, 1, 0, 0, 0, 569,
		570, 1, 0, 0, 0, 570, 583, 3, 16, 8, 0, 571, 575, 5, 41, 0, 0, 572, 573,
		5, 62, 0, 0, 573, 576, 5, 63, 0, 0, 574, 576, 5, 38, 0, 0, 575, 572, 1,
		0, 0, 0, 575, 574, 1, 0, 0, 0, 576, 583, 1, 0, 0, 0, 577, 583, 3, 48, 24,
		0, 578, 580, 3, 10, 5, 0, 579, 581, 3, 48, 24, 0, 580, 579, 1, 0, 0, 0,
		580, 581, 1, 0, 0, 0, 581, 583, 1, 0, 0, 0, 582, 565, 1, 0, 0, 0, 582,
		568, 1, 0, 0, 0, 582, 571, 1, 0, 0, 0, 582, 577, 1, 0, 0, 0, 582, 578,
		1, 0, 0, 0, 583, 47, 1, 0, 0, 0, 584, 588, 5, 46, 0, 0, 585, 586, 5, 14,
		0, 0, 586, 588, 3, 64, 32, 0, 587, 584, 1, 0, 0, 0, 587, 585, 1, 0, 0,
		0, 588, 49, 1, 0, 0, 0, 589, 617, 5, 94, 0, 0, 590, 592, 5, 58, 0, 0, 591,
		590, 1, 0, 0, 0, 591, 592, 1, 0, 0, 0, 592, 593, 1, 0, 0, 0, 593, 594,
		5, 66, 0, 0, 594, 614, 5, 21, 0, 0, 595, 596, 5, 1, 0, 0, 596, 601, 3,
		32, 16, 0, 597, 598, 5, 3, 0, 0, 598, 600, 3, 32, 16, 0, 599, 597, 1, 0,
		0, 0, 600, 603, 1, 0, 0, 0, 601, 599, 1, 0, 0, 0, 601, 602, 1, 0, 0, 0,
		602, 604, 1, 0, 0, 0, 603, 601, 1, 0, 0, 0, 604, 605, 5, 2, 0, 0, 605,
		615, 1, 0, 0, 0, 606, 611, 3, 32, 16, 0, 607, 608, 5, 3, 0, 0, 608, 610,
		3, 32, 16, 0, 609, 607, 1, 0, 0, 0, 610, 613, 1, 0, 0, 0, 611, 609, 1,
		0, 0, 0, 611, 612, 1, 0, 0, 0, 612, 615, 1, 0, 0, 0, 613, 611, 1, 0, 0,
		0, 614, 595, 1, 0, 0, 0, 614, 606, 1, 0, 0, 0, 615, 617, 1, 0, 0, 0, 616,
		589, 1, 0, 0, 0, 616, 591, 1, 0, 0, 0, 617, 51, 1, 0, 0, 0, 618, 622, 5,
		13, 0, 0, 619, 620, 5, 52, 0, 0, 620, 621, 5, 62, 0, 0, 621, 623, 5, 42,
		0, 0, 622, 619, 1, 0, 0, 0, 622, 623, 1, 0, 0, 0, 623, 630, 1, 0, 0, 0,
		624, 627, 5, 41, 0, 0, 625, 626, 5, 52, 0, 0, 626, 628, 5, 42, 0, 0, 627,
		625, 1, 0, 0, 0, 627, 628, 1, 0, 0, 0, 628, 630, 1, 0, 0, 0, 629, 618,
		1, 0, 0, 0, 629, 624, 1, 0, 0, 0, 629, 630, 1, 0, 0, 0, 630, 631, 1, 0,
		0, 0, 631, 632, 5, 69, 0, 0, 632, 659, 3, 56, 28, 0, 633, 634, 7, 13, 0,
		0, 634, 659, 7, 14, 0, 0, 635, 637, 5, 83, 0, 0, 636, 635, 1, 0, 0, 0,
		636, 637, 1, 0, 0, 0, 637, 638, 1, 0, 0, 0, 638, 659, 5, 68, 0, 0, 639,
		659, 5, 73, 0, 0, 640, 643, 5, 35, 0, 0, 641, 642, 5, 65, 0, 0, 642, 644,
		5, 76, 0, 0, 643, 641, 1, 0, 0, 0, 643, 644, 1, 0, 0, 0, 644, 648, 1, 0,
		0, 0, 645, 648, 5, 76, 0, 0, 646, 648, 5, 41, 0, 0, 647, 640, 1, 0, 0,
		0, 647, 645, 1, 0, 0, 0, 647, 646, 1, 0, 0, 0, 648, 649, 1, 0, 0, 0, 649,
		659, 7, 15, 0, 0, 650, 651, 7, 16, 0, 0, 651, 659, 5, 50, 0, 0, 652, 656,
		5, 41, 0, 0, 653, 654, 7, 17, 0, 0, 654, 657, 5, 56, 0, 0, 655, 657, 5,
		44, 0, 0, 656, 653, 1, 0, 0, 0, 656, 655, 1, 0, 0, 0, 657, 659, 1, 0, 0,
		0, 658, 629, 1, 0, 0, 0, 658, 633, 1, 0, 0, 0, 658, 636, 1, 0, 0, 0, 658,
		639, 1, 0, 0, 0, 658, 647, 1, 0, 0, 0, 658, 650, 1, 0, 0, 0, 658, 652,
		1, 0, 0, 0, 659, 53, 1, 0, 0, 0, 660, 663, 3, 56, 28, 0, 661, 663, 8, 18,
		0, 0, 662, 660, 1, 0, 0, 0, 662, 661, 1, 0, 0, 0, 663, 664, 1, 0, 0, 0,
		664, 662, 1, 0, 0, 0, 664, 665, 1, 0, 0, 0, 665, 55, 1, 0, 0, 0, 666, 671,
		5, 1, 0, 0, 667, 670, 3, 56, 28, 0, 668, 670, 8, 19, 0, 0, 669, 667, 1,
		0, 0, 0, 669, 668, 1, 0, 0, 0, 670, 673, 1, 0, 0, 0, 671, 669, 1, 0, 0,
		0, 671, 672, 1, 0, 0, 0, 672, 674, 1, 0, 0, 0, 673, 671, 1, 0, 0, 0, 674,
		675, 5, 2, 0, 0, 675, 57, 1, 0, 0, 0, 676, 679, 3, 56, 28, 0, 677, 679,
		8, 19, 0, 0, 678, 676, 1, 0, 0, 0, 678, 677, 1, 0, 0, 0, 679, 682, 1, 0,
		0, 0, 680, 678, 1, 0, 0, 0, 680, 681, 1, 0, 0, 0, 681, 59, 1, 0, 0, 0,
		682, 680, 1, 0, 0, 0, 683, 685, 5, 9, 0, 0, 684, 683, 1, 0, 0, 0, 685,
		686, 1, 0, 0, 0, 686, 684, 1, 0, 0, 0, 686, 687, 1, 0, 0, 0, 687, 61, 1,
		0, 0, 0, 688, 693, 3, 64, 32, 0, 689, 690, 5, 4, 0, 0, 690, 692, 3, 64,
		32, 0, 691, 689, 1, 0, 0, 0, 692, 695, 1, 0, 0, 0, 693, 691, 1, 0, 0, 0,
		693, 694, 1, 0, 0, 0, 694, 63, 1, 0, 0, 0, 695, 693, 1, 0, 0, 0, 696, 697,
		8, 20, 0, 0, 697, 65, 1, 0, 0, 0, 104, 70, 79, 83, 90, 94, 100, 105, 108,
		111, 117, 128, 133, 138, 143, 147, 154, 161, 166, 170, 172, 177, 179, 198,
		203, 207, 216, 221, 223, 225, 229, 236, 245, 247, 252, 265, 276, 293, 302,
		311, 319, 325, 328, 335, 344, 351, 355, 363, 370, 372, 380, 387, 390, 394,
		398, 400, 406, 419, 422, 427, 435, 439, 448, 456, 464, 478, 480, 490, 500,
		503, 509, 517, 527, 530, 540, 547, 550, 557, 562, 568, 575, 580, 582, 587,
		591, 601, 611, 614, 616, 622, 627, 629, 636, 643, 647, 656, 658, 662, 664,
		669, 671, 678, 680, 686, 693,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// SparkDDLInit initializes any static state used to implement SparkDDL. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewSparkDDL(). You can call this function if you wish to initialize the static state ahead
// of time.
func SparkDDLInit() {
	staticData := &SparkDDLParserStaticData
	staticData.once.Do(sparkddlParserInit)
}

// NewSparkDDL produces a new parser instance for the optional input antlr.TokenStream.
func NewSparkDDL(input antlr.TokenStream) *SparkDDL {
	SparkDDLInit()
	this := new(SparkDDL)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &SparkDDLParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "SparkDDL.g4"

	return this
}

// SparkDDL tokens.
const (
	SparkDDLEOF             = antlr.TokenEOF
	SparkDDLLPAREN          = 1
	SparkDDLRPAREN          = 2
	SparkDDLCOMMA           = 3
	SparkDDLDOT             = 4
	SparkDDLEQ              = 5
	SparkDDLLT              = 6
	SparkDDLGT              = 7
	SparkDDLSYMBOL          = 8
	SparkDDLSTRING          = 9
	SparkDDLNUMBER          = 10
	SparkDDLQUOTED          = 11
	SparkDDLWORD            = 12
	SparkDDLADD             = 13
	SparkDDLAFTER           = 14
	SparkDDLALTER           = 15
	SparkDDLALWAYS          = 16
	SparkDDLAS              = 17
	SparkDDLAUTO            = 18
	SparkDDLBRANCH          = 19
	SparkDDLBUCKETS         = 20
	SparkDDLBY              = 21
	SparkDDLCASCADE         = 22
	SparkDDLCATALOG         = 23
	SparkDDLCHANGE          = 24
	SparkDDLCHECK           = 25
	SparkDDLCLONE           = 26
	SparkDDLCLUSTER         = 27
	SparkDDLCLUSTERED       = 28
	SparkDDLCOLLATE         = 29
	SparkDDLCOLLATION       = 30
	SparkDDLCOLUMN          = 31
	SparkDDLCOLUMNS         = 32
	SparkDDLCOMMENT         = 33
	SparkDDLCONSTRAINT      = 34
	SparkDDLCREATE          = 35
	SparkDDLDATABASE        = 36
	SparkDDLDEEP            = 37
	SparkDDLDEFAULT         = 38
	SparkDDLDELIMITED       = 39
	SparkDDLDISTRIBUTED     = 40
	SparkDDLDROP            = 41
	SparkDDLEXISTS          = 42
	SparkDDLEXTERNAL        = 43
	SparkDDLFEATURE         = 44
	SparkDDLFIELD           = 45
	SparkDDLFIRST           = 46
	SparkDDLFOREIGN         = 47
	SparkDDLFORMAT          = 48
	SparkDDLGENERATED       = 49
	SparkDDLIDENTIFIER      = 50
	SparkDDLIDENTITY        = 51
	SparkDDLIF              = 52
	SparkDDLINPUTFORMAT     = 53
	SparkDDLINTERVAL        = 54
	SparkDDLINTO            = 55
	SparkDDLKEY             = 56
	SparkDDLLIKE            = 57
	SparkDDLLOCALLY         = 58
	SparkDDLLOCATION        = 59
	SparkDDLNAMESPACE       = 60
	SparkDDLNONE            = 61
	SparkDDLNOT             = 62
	SparkDDLNULL            = 63
	SparkDDLOPTIONS         = 64
	SparkDDLOR              = 65
	SparkDDLORDERED         = 66
	SparkDDLOUTPUTFORMAT    = 67
	SparkDDLOWNER           = 68
	SparkDDLPARTITION       = 69
	SparkDDLPARTITIONED     = 70
	SparkDDLPRIMARY         = 71
	SparkDDLPURGE           = 72
	SparkDDLRECOVER         = 73
	SparkDDLREFERENCES      = 74
	SparkDDLRENAME          = 75
	SparkDDLREPLACE         = 76
	SparkDDLRESTRICT        = 77
	SparkDDLROW             = 78
	SparkDDLSCHEMA          = 79
	SparkDDLSELECT          = 80
	SparkDDLSERDE           = 81
	SparkDDLSERDEPROPERTIES = 82
	SparkDDLSET             = 83
	SparkDDLSHALLOW         = 84
	SparkDDLSORTED          = 85
	SparkDDLSTORED          = 86
	SparkDDLTABLE           = 87
	SparkDDLTAG             = 88
	SparkDDLTAGS            = 89
	SparkDDLTBLPROPERTIES   = 90
	SparkDDLTO              = 91
	SparkDDLTYPE            = 92
	SparkDDLUNIQUE          = 93
	SparkDDLUNORDERED       = 94
	SparkDDLUNSET           = 95
	SparkDDLUSE             = 96
	SparkDDLUSING           = 97
	SparkDDLWITH            = 98
	SparkDDLWRITE           = 99
)

// SparkDDL rules.
const (
	SparkDDLRULE_statement       = 0
	SparkDDLRULE_useNamespace    = 1
	SparkDDLRULE_dropObject      = 2
	SparkDDLRULE_createTable     = 3
	SparkDDLRULE_element         = 4
	SparkDDLRULE_column          = 5
	SparkDDLRULE_dataType        = 6
	SparkDDLRULE_nested          = 7
	SparkDDLRULE_attribute       = 8
	SparkDDLRULE_constraint      = 9
	SparkDDLRULE_tableClause     = 10
	SparkDDLRULE_hiveFormat      = 11
	SparkDDLRULE_clusterBy       = 12
	SparkDDLRULE_partitionField  = 13
	SparkDDLRULE_argument        = 14
	SparkDDLRULE_keyList         = 15
	SparkDDLRULE_keyItem         = 16
	SparkDDLRULE_properties      = 17
	SparkDDLRULE_property        = 18
	SparkDDLRULE_alterTable      = 19
	SparkDDLRULE_partitionChange = 20
	SparkDDLRULE_columnChange    = 21
	SparkDDLRULE_addedColumn     = 22
	SparkDDLRULE_alteredColumn   = 23
	SparkDDLRULE_place           = 24
	SparkDDLRULE_writeOrder      = 25
	SparkDDLRULE_harmlessChange  = 26
	SparkDDLRULE_expression      = 27
	SparkDDLRULE_group           = 28
	SparkDDLRULE_rest            = 29
	SparkDDLRULE_text            = 30
	SparkDDLRULE_path            = 31
	SparkDDLRULE_name            = 32
)

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetCreate returns the create rule contexts.
	GetCreate() ICreateTableContext

	// GetAlter returns the alter rule contexts.
	GetAlter() IAlterTableContext

	// GetDrop returns the drop rule contexts.
	GetDrop() IDropObjectContext

	// GetUse returns the use rule contexts.
	GetUse() IUseNamespaceContext

	// SetCreate sets the create rule contexts.
	SetCreate(ICreateTableContext)

	// SetAlter sets the alter rule contexts.
	SetAlter(IAlterTableContext)

	// SetDrop sets the drop rule contexts.
	SetDrop(IDropObjectContext)

	// SetUse sets the use rule contexts.
	SetUse(IUseNamespaceContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	CreateTable() ICreateTableContext
	AlterTable() IAlterTableContext
	DropObject() IDropObjectContext
	UseNamespace() IUseNamespaceContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	create ICreateTableContext
	alter  IAlterTableContext
	drop   IDropObjectContext
	use    IUseNamespaceContext
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) GetCreate() ICreateTableContext { return s.create }

func (s *StatementContext) GetAlter() IAlterTableContext { return s.alter }

func (s *StatementContext) GetDrop() IDropObjectContext { return s.drop }

func (s *StatementContext) GetUse() IUseNamespaceContext { return s.use }

func (s *StatementContext) SetCreate(v ICreateTableContext) { s.create = v }

func (s *StatementContext) SetAlter(v IAlterTableContext) { s.alter = v }

func (s *StatementContext) SetDrop(v IDropObjectContext) { s.drop = v }

func (s *StatementContext) SetUse(v IUseNamespaceContext) { s.use = v }

func (s *StatementContext) EOF() antlr.TerminalNode {
	return s.GetToken(SparkDDLEOF, 0)
}

func (s *StatementContext) CreateTable() ICreateTableContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICreateTableContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICreateTableContext)
}

func (s *StatementContext) AlterTable() IAlterTableContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAlterTableContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAlterTableContext)
}

func (s *StatementContext) DropObject() IDropObjectContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDropObjectContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDropObjectContext)
}

func (s *StatementContext) UseNamespace() IUseNamespaceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUseNamespaceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUseNamespaceContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, SparkDDLRULE_statement)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(70)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLCREATE, SparkDDLREPLACE:
		{
			p.SetState(66)

			var _x = p.CreateTable()

			localctx.(*StatementContext).create = _x
		}

	case SparkDDLALTER:
		{
			p.SetState(67)

			var _x = p.AlterTable()

			localctx.(*StatementContext).alter = _x
		}

	case SparkDDLDROP:
		{
			p.SetState(68)

			var _x = p.DropObject()

			localctx.(*StatementContext).drop = _x
		}

	case SparkDDLSET, SparkDDLUSE:
		{
			p.SetState(69)

			var _x = p.UseNamespace()

			localctx.(*StatementContext).use = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(72)
		p.Match(SparkDDLEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IUseNamespaceContext is an interface to support dynamic dispatch.
type IUseNamespaceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetCatalog returns the catalog token.
	GetCatalog() antlr.Token

	// GetLiteral returns the literal token.
	GetLiteral() antlr.Token

	// SetCatalog sets the catalog token.
	SetCatalog(antlr.Token)

	// SetLiteral sets the literal token.
	SetLiteral(antlr.Token)

	// GetTarget returns the target rule contexts.
	GetTarget() IPathContext

	// SetTarget sets the target rule contexts.
	SetTarget(IPathContext)

	// Getter signatures
	USE() antlr.TerminalNode
	SET() antlr.TerminalNode
	DATABASE() antlr.TerminalNode
	SCHEMA() antlr.TerminalNode
	NAMESPACE() antlr.TerminalNode
	Path() IPathContext
	STRING() antlr.TerminalNode
	CATALOG() antlr.TerminalNode

	// IsUseNamespaceContext differentiates from other interfaces.
	IsUseNamespaceContext()
}

type UseNamespaceContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	catalog antlr.Token
	target  IPathContext
	literal antlr.Token
}

func NewEmptyUseNamespaceContext() *UseNamespaceContext {
	var p = new(UseNamespaceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_useNamespace
	return p
}

func InitEmptyUseNamespaceContext(p *UseNamespaceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_useNamespace
}

func (*UseNamespaceContext) IsUseNamespaceContext() {}

func NewUseNamespaceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UseNamespaceContext {
	var p = new(UseNamespaceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_useNamespace

	return p
}

func (s *UseNamespaceContext) GetParser() antlr.Parser { return s.parser }

func (s *UseNamespaceContext) GetCatalog() antlr.Token { return s.catalog }

func (s *UseNamespaceContext) GetLiteral() antlr.Token { return s.literal }

func (s *UseNamespaceContext) SetCatalog(v antlr.Token) { s.catalog = v }

func (s *UseNamespaceContext) SetLiteral(v antlr.Token) { s.literal = v }

func (s *UseNamespaceContext) GetTarget() IPathContext { return s.target }

func (s *UseNamespaceContext) SetTarget(v IPathContext) { s.target = v }

func (s *UseNamespaceContext) USE() antlr.TerminalNode {
	return s.GetToken(SparkDDLUSE, 0)
}

func (s *UseNamespaceContext) SET() antlr.TerminalNode {
	return s.GetToken(SparkDDLSET, 0)
}

func (s *UseNamespaceContext) DATABASE() antlr.TerminalNode {
	return s.GetToken(SparkDDLDATABASE, 0)
}

func (s *UseNamespaceContext) SCHEMA() antlr.TerminalNode {
	return s.GetToken(SparkDDLSCHEMA, 0)
}

func (s *UseNamespaceContext) NAMESPACE() antlr.TerminalNode {
	return s.GetToken(SparkDDLNAMESPACE, 0)
}

func (s *UseNamespaceContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *UseNamespaceContext) STRING() antlr.TerminalNode {
	return s.GetToken(SparkDDLSTRING, 0)
}

func (s *UseNamespaceContext) CATALOG() antlr.TerminalNode {
	return s.GetToken(SparkDDLCATALOG, 0)
}

func (s *UseNamespaceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UseNamespaceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) UseNamespace() (localctx IUseNamespaceContext) {
	localctx = NewUseNamespaceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, SparkDDLRULE_useNamespace)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(74)
		_la = p.GetTokenStream().LA(1)

		if !(_la == SparkDDLSET || _la == SparkDDLUSE) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(79)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(75)

			var _m = p.Match(SparkDDLCATALOG)

			localctx.(*UseNamespaceContext).catalog = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	} else if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 2 {
		{
			p.SetState(76)
			p.Match(SparkDDLDATABASE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	} else if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 3 {
		{
			p.SetState(77)
			p.Match(SparkDDLSCHEMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	} else if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 4 {
		{
			p.SetState(78)
			p.Match(SparkDDLNAMESPACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(83)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
		{
			p.SetState(81)

			var _x = p.Path()

			localctx.(*UseNamespaceContext).target = _x
		}

	case SparkDDLSTRING:
		{
			p.SetState(82)

			var _m = p.Match(SparkDDLSTRING)

			localctx.(*UseNamespaceContext).literal = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IDropObjectContext is an interface to support dynamic dispatch.
type IDropObjectContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTable returns the table token.
	GetTable() antlr.Token

	// GetCascade returns the cascade token.
	GetCascade() antlr.Token

	// SetTable sets the table token.
	SetTable(antlr.Token)

	// SetCascade sets the cascade token.
	SetCascade(antlr.Token)

	// GetTarget returns the target rule contexts.
	GetTarget() IPathContext

	// SetTarget sets the target rule contexts.
	SetTarget(IPathContext)

	// Getter signatures
	DROP() antlr.TerminalNode
	Path() IPathContext
	DATABASE() antlr.TerminalNode
	SCHEMA() antlr.TerminalNode
	NAMESPACE() antlr.TerminalNode
	TABLE() antlr.TerminalNode
	IF() antlr.TerminalNode
	EXISTS() antlr.TerminalNode
	PURGE() antlr.TerminalNode
	RESTRICT() antlr.TerminalNode
	CASCADE() antlr.TerminalNode

	// IsDropObjectContext differentiates from other interfaces.
	IsDropObjectContext()
}

type DropObjectContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	table   antlr.Token
	target  IPathContext
	cascade antlr.Token
}

func NewEmptyDropObjectContext() *DropObjectContext {
	var p = new(DropObjectContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_dropObject
	return p
}

func InitEmptyDropObjectContext(p *DropObjectContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_dropObject
}

func (*DropObjectContext) IsDropObjectContext() {}

func NewDropObjectContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DropObjectContext {
	var p = new(DropObjectContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_dropObject

	return p
}

func (s *DropObjectContext) GetParser() antlr.Parser { return s.parser }

func (s *DropObjectContext) GetTable() antlr.Token { return s.table }

func (s *DropObjectContext) GetCascade() antlr.Token { return s.cascade }

func (s *DropObjectContext) SetTable(v antlr.Token) { s.table = v }

func (s *DropObjectContext) SetCascade(v antlr.Token) { s.cascade = v }

func (s *DropObjectContext) GetTarget() IPathContext { return s.target }

func (s *DropObjectContext) SetTarget(v IPathContext) { s.target = v }

func (s *DropObjectContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *DropObjectContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *DropObjectContext) DATABASE() antlr.TerminalNode {
	return s.GetToken(SparkDDLDATABASE, 0)
}

func (s *DropObjectContext) SCHEMA() antlr.TerminalNode {
	return s.GetToken(SparkDDLSCHEMA, 0)
}

func (s *DropObjectContext) NAMESPACE() antlr.TerminalNode {
	return s.GetToken(SparkDDLNAMESPACE, 0)
}

func (s *DropObjectContext) TABLE() antlr.TerminalNode {
	return s.GetToken(SparkDDLTABLE, 0)
}

func (s *DropObjectContext) IF() antlr.TerminalNode {
	return s.GetToken(SparkDDLIF, 0)
}

func (s *DropObjectContext) EXISTS() antlr.TerminalNode {
	return s.GetToken(SparkDDLEXISTS, 0)
}

func (s *DropObjectContext) PURGE() antlr.TerminalNode {
	return s.GetToken(SparkDDLPURGE, 0)
}

func (s *DropObjectContext) RESTRICT() antlr.TerminalNode {
	return s.GetToken(SparkDDLRESTRICT, 0)
}

func (s *DropObjectContext) CASCADE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCASCADE, 0)
}

func (s *DropObjectContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DropObjectContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) DropObject() (localctx IDropObjectContext) {
	localctx = NewDropObjectContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, SparkDDLRULE_dropObject)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(85)
		p.Match(SparkDDLDROP)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(90)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLTABLE:
		{
			p.SetState(86)

			var _m = p.Match(SparkDDLTABLE)

			localctx.(*DropObjectContext).table = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLDATABASE:
		{
			p.SetState(87)
			p.Match(SparkDDLDATABASE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLSCHEMA:
		{
			p.SetState(88)
			p.Match(SparkDDLSCHEMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLNAMESPACE:
		{
			p.SetState(89)
			p.Match(SparkDDLNAMESPACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(94)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 4, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(92)
			p.Match(SparkDDLIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(93)
			p.Match(SparkDDLEXISTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(96)

		var _x = p.Path()

		localctx.(*DropObjectContext).target = _x
	}
	p.SetState(100)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case SparkDDLPURGE:
		{
			p.SetState(97)
			p.Match(SparkDDLPURGE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLRESTRICT:
		{
			p.SetState(98)
			p.Match(SparkDDLRESTRICT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLCASCADE:
		{
			p.SetState(99)

			var _m = p.Match(SparkDDLCASCADE)

			localctx.(*DropObjectContext).cascade = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLEOF:

	default:
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ICreateTableContext is an interface to support dynamic dispatch.
type ICreateTableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetReplace returns the replace token.
	GetReplace() antlr.Token

	// GetIfAbsent returns the ifAbsent token.
	GetIfAbsent() antlr.Token

	// GetQuery returns the query token.
	GetQuery() antlr.Token

	// SetReplace sets the replace token.
	SetReplace(antlr.Token)

	// SetIfAbsent sets the ifAbsent token.
	SetIfAbsent(antlr.Token)

	// SetQuery sets the query token.
	SetQuery(antlr.Token)

	// GetTarget returns the target rule contexts.
	GetTarget() IPathContext

	// GetLike returns the like rule contexts.
	GetLike() IPathContext

	// Get_element returns the _element rule contexts.
	Get_element() IElementContext

	// Get_tableClause returns the _tableClause rule contexts.
	Get_tableClause() ITableClauseContext

	// SetTarget sets the target rule contexts.
	SetTarget(IPathContext)

	// SetLike sets the like rule contexts.
	SetLike(IPathContext)

	// Set_element sets the _element rule contexts.
	Set_element(IElementContext)

	// Set_tableClause sets the _tableClause rule contexts.
	Set_tableClause(ITableClauseContext)

	// GetElements returns the elements rule context list.
	GetElements() []IElementContext

	// GetClauses returns the clauses rule context list.
	GetClauses() []ITableClauseContext

	// SetElements sets the elements rule context list.
	SetElements([]IElementContext)

	// SetClauses sets the clauses rule context list.
	SetClauses([]ITableClauseContext)

	// Getter signatures
	TABLE() antlr.TerminalNode
	AllPath() []IPathContext
	Path(i int) IPathContext
	CREATE() antlr.TerminalNode
	REPLACE() antlr.TerminalNode
	EXTERNAL() antlr.TerminalNode
	IF() antlr.TerminalNode
	NOT() antlr.TerminalNode
	LIKE() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	Rest() IRestContext
	EXISTS() antlr.TerminalNode
	AllElement() []IElementContext
	Element(i int) IElementContext
	AllTableClause() []ITableClauseContext
	TableClause(i int) ITableClauseContext
	OR() antlr.TerminalNode
	AS() antlr.TerminalNode
	SELECT() antlr.TerminalNode
	WITH() antlr.TerminalNode
	SHALLOW() antlr.TerminalNode
	DEEP() antlr.TerminalNode
	CLONE() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsCreateTableContext differentiates from other interfaces.
	IsCreateTableContext()
}

type CreateTableContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	replace      antlr.Token
	ifAbsent     antlr.Token
	target       IPathContext
	like         IPathContext
	_element     IElementContext
	elements     []IElementContext
	_tableClause ITableClauseContext
	clauses      []ITableClauseContext
	query        antlr.Token
}

func NewEmptyCreateTableContext() *CreateTableContext {
	var p = new(CreateTableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_createTable
	return p
}

func InitEmptyCreateTableContext(p *CreateTableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_createTable
}

func (*CreateTableContext) IsCreateTableContext() {}

func NewCreateTableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CreateTableContext {
	var p = new(CreateTableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_createTable

	return p
}

func (s *CreateTableContext) GetParser() antlr.Parser { return s.parser }

func (s *CreateTableContext) GetReplace() antlr.Token { return s.replace }

func (s *CreateTableContext) GetIfAbsent() antlr.Token { return s.ifAbsent }

func (s *CreateTableContext) GetQuery() antlr.Token { return s.query }

func (s *CreateTableContext) SetReplace(v antlr.Token) { s.replace = v }

func (s *CreateTableContext) SetIfAbsent(v antlr.Token) { s.ifAbsent = v }

func (s *CreateTableContext) SetQuery(v antlr.Token) { s.query = v }

func (s *CreateTableContext) GetTarget() IPathContext { return s.target }

func (s *CreateTableContext) GetLike() IPathContext { return s.like }

func (s *CreateTableContext) Get_element() IElementContext { return s._element }

func (s *CreateTableContext) Get_tableClause() ITableClauseContext { return s._tableClause }

func (s *CreateTableContext) SetTarget(v IPathContext) { s.target = v }

func (s *CreateTableContext) SetLike(v IPathContext) { s.like = v }

func (s *CreateTableContext) Set_element(v IElementContext) { s._element = v }

func (s *CreateTableContext) Set_tableClause(v ITableClauseContext) { s._tableClause = v }

func (s *CreateTableContext) GetElements() []IElementContext { return s.elements }

func (s *CreateTableContext) GetClauses() []ITableClauseContext { return s.clauses }

func (s *CreateTableContext) SetElements(v []IElementContext) { s.elements = v }

func (s *CreateTableContext) SetClauses(v []ITableClauseContext) { s.clauses = v }

func (s *CreateTableContext) TABLE() antlr.TerminalNode {
	return s.GetToken(SparkDDLTABLE, 0)
}

func (s *CreateTableContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *CreateTableContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *CreateTableContext) CREATE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCREATE, 0)
}

func (s *CreateTableContext) REPLACE() antlr.TerminalNode {
	return s.GetToken(SparkDDLREPLACE, 0)
}

func (s *CreateTableContext) EXTERNAL() antlr.TerminalNode {
	return s.GetToken(SparkDDLEXTERNAL, 0)
}

func (s *CreateTableContext) IF() antlr.TerminalNode {
	return s.GetToken(SparkDDLIF, 0)
}

func (s *CreateTableContext) NOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, 0)
}

func (s *CreateTableContext) LIKE() antlr.TerminalNode {
	return s.GetToken(SparkDDLLIKE, 0)
}

func (s *CreateTableContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *CreateTableContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *CreateTableContext) Rest() IRestContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRestContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRestContext)
}

func (s *CreateTableContext) EXISTS() antlr.TerminalNode {
	return s.GetToken(SparkDDLEXISTS, 0)
}

func (s *CreateTableContext) AllElement() []IElementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IElementContext); ok {
			len++
		}
	}

	tst := make([]IElementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IElementContext); ok {
			tst[i] = t.(IElementContext)
			i++
		}
	}

	return tst
}

func (s *CreateTableContext) Element(i int) IElementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IElementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IElementContext)
}

func (s *CreateTableContext) AllTableClause() []ITableClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITableClauseContext); ok {
			len++
		}
	}

	tst := make([]ITableClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITableClauseContext); ok {
			tst[i] = t.(ITableClauseContext)
			i++
		}
	}

	return tst
}

func (s *CreateTableContext) TableClause(i int) ITableClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITableClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITableClauseContext)
}

func (s *CreateTableContext) OR() antlr.TerminalNode {
	return s.GetToken(SparkDDLOR, 0)
}

func (s *CreateTableContext) AS() antlr.TerminalNode {
	return s.GetToken(SparkDDLAS, 0)
}

func (s *CreateTableContext) SELECT() antlr.TerminalNode {
	return s.GetToken(SparkDDLSELECT, 0)
}

func (s *CreateTableContext) WITH() antlr.TerminalNode {
	return s.GetToken(SparkDDLWITH, 0)
}

func (s *CreateTableContext) SHALLOW() antlr.TerminalNode {
	return s.GetToken(SparkDDLSHALLOW, 0)
}

func (s *CreateTableContext) DEEP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDEEP, 0)
}

func (s *CreateTableContext) CLONE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCLONE, 0)
}

func (s *CreateTableContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *CreateTableContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *CreateTableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CreateTableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) CreateTable() (localctx ICreateTableContext) {
	localctx = NewCreateTableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, SparkDDLRULE_createTable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(108)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLCREATE:
		{
			p.SetState(102)
			p.Match(SparkDDLCREATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(105)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLOR {
			{
				p.SetState(103)
				p.Match(SparkDDLOR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(104)

				var _m = p.Match(SparkDDLREPLACE)

				localctx.(*CreateTableContext).replace = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case SparkDDLREPLACE:
		{
			p.SetState(107)

			var _m = p.Match(SparkDDLREPLACE)

			localctx.(*CreateTableContext).replace = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(111)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SparkDDLEXTERNAL {
		{
			p.SetState(110)
			p.Match(SparkDDLEXTERNAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(113)
		p.Match(SparkDDLTABLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(117)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 9, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(114)
			p.Match(SparkDDLIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Match(SparkDDLNOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(116)

			var _m = p.Match(SparkDDLEXISTS)

			localctx.(*CreateTableContext).ifAbsent = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(119)

		var _x = p.Path()

		localctx.(*CreateTableContext).target = _x
	}
	p.SetState(133)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case SparkDDLLIKE:
		{
			p.SetState(120)
			p.Match(SparkDDLLIKE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(121)

			var _x = p.Path()

			localctx.(*CreateTableContext).like = _x
		}

	case SparkDDLLPAREN:
		{
			p.SetState(122)
			p.Match(SparkDDLLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(123)

			var _x = p.Element()

			localctx.(*CreateTableContext)._element = _x
		}
		localctx.(*CreateTableContext).elements = append(localctx.(*CreateTableContext).elements, localctx.(*CreateTableContext)._element)
		p.SetState(128)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SparkDDLCOMMA {
			{
				p.SetState(124)
				p.Match(SparkDDLCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(125)

				var _x = p.Element()

				localctx.(*CreateTableContext)._element = _x
			}
			localctx.(*CreateTableContext).elements = append(localctx.(*CreateTableContext).elements, localctx.(*CreateTableContext)._element)

			p.SetState(130)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(131)
			p.Match(SparkDDLRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLEOF, SparkDDLAS, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOMMENT, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLLOCATION, SparkDDLOPTIONS, SparkDDLPARTITIONED, SparkDDLROW, SparkDDLSELECT, SparkDDLSHALLOW, SparkDDLSTORED, SparkDDLTBLPROPERTIES, SparkDDLUSING, SparkDDLWITH:

	default:
	}
	p.SetState(138)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576461036173918208) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8661254209) != 0) {
		{
			p.SetState(135)

			var _x = p.TableClause()

			localctx.(*CreateTableContext)._tableClause = _x
		}
		localctx.(*CreateTableContext).clauses = append(localctx.(*CreateTableContext).clauses, localctx.(*CreateTableContext)._tableClause)

		p.SetState(140)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(143)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137506193408) != 0) || ((int64((_la-80)) & ^0x3f) == 0 && ((int64(1)<<(_la-80))&262161) != 0) {
		{
			p.SetState(141)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*CreateTableContext).query = _lt

			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137506193408) != 0) || ((int64((_la-80)) & ^0x3f) == 0 && ((int64(1)<<(_la-80))&262161) != 0)) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*CreateTableContext).query = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(142)
			p.Rest()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IElementContext is an interface to support dynamic dispatch.
type IElementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetCheck returns the check rule contexts.
	GetCheck() IConstraintContext

	// GetDefinition returns the definition rule contexts.
	GetDefinition() IColumnContext

	// SetCheck sets the check rule contexts.
	SetCheck(IConstraintContext)

	// SetDefinition sets the definition rule contexts.
	SetDefinition(IColumnContext)

	// Getter signatures
	Constraint() IConstraintContext
	Column() IColumnContext

	// IsElementContext differentiates from other interfaces.
	IsElementContext()
}

type ElementContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	check      IConstraintContext
	definition IColumnContext
}

func NewEmptyElementContext() *ElementContext {
	var p = new(ElementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_element
	return p
}

func InitEmptyElementContext(p *ElementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_element
}

func (*ElementContext) IsElementContext() {}

func NewElementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ElementContext {
	var p = new(ElementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_element

	return p
}

func (s *ElementContext) GetParser() antlr.Parser { return s.parser }

func (s *ElementContext) GetCheck() IConstraintContext { return s.check }

func (s *ElementContext) GetDefinition() IColumnContext { return s.definition }

func (s *ElementContext) SetCheck(v IConstraintContext) { s.check = v }

func (s *ElementContext) SetDefinition(v IColumnContext) { s.definition = v }

func (s *ElementContext) Constraint() IConstraintContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstraintContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConstraintContext)
}

func (s *ElementContext) Column() IColumnContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IColumnContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IColumnContext)
}

func (s *ElementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ElementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Element() (localctx IElementContext) {
	localctx = NewElementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, SparkDDLRULE_element)
	p.SetState(147)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 14, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(145)

			var _x = p.Constraint()

			localctx.(*ElementContext).check = _x
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(146)

			var _x = p.Column()

			localctx.(*ElementContext).definition = _x
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IColumnContext is an interface to support dynamic dispatch.
type IColumnContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetId returns the id rule contexts.
	GetId() INameContext

	// GetKind returns the kind rule contexts.
	GetKind() IDataTypeContext

	// Get_attribute returns the _attribute rule contexts.
	Get_attribute() IAttributeContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// SetKind sets the kind rule contexts.
	SetKind(IDataTypeContext)

	// Set_attribute sets the _attribute rule contexts.
	Set_attribute(IAttributeContext)

	// GetAttributes returns the attributes rule context list.
	GetAttributes() []IAttributeContext

	// SetAttributes sets the attributes rule context list.
	SetAttributes([]IAttributeContext)

	// Getter signatures
	Name() INameContext
	DataType() IDataTypeContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext

	// IsColumnContext differentiates from other interfaces.
	IsColumnContext()
}

type ColumnContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	id         INameContext
	kind       IDataTypeContext
	_attribute IAttributeContext
	attributes []IAttributeContext
}

func NewEmptyColumnContext() *ColumnContext {
	var p = new(ColumnContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_column
	return p
}

func InitEmptyColumnContext(p *ColumnContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_column
}

func (*ColumnContext) IsColumnContext() {}

func NewColumnContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ColumnContext {
	var p = new(ColumnContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_column

	return p
}

func (s *ColumnContext) GetParser() antlr.Parser { return s.parser }

func (s *ColumnContext) GetId() INameContext { return s.id }

func (s *ColumnContext) GetKind() IDataTypeContext { return s.kind }

func (s *ColumnContext) Get_attribute() IAttributeContext { return s._attribute }

func (s *ColumnContext) SetId(v INameContext) { s.id = v }

func (s *ColumnContext) SetKind(v IDataTypeContext) { s.kind = v }

func (s *ColumnContext) Set_attribute(v IAttributeContext) { s._attribute = v }

func (s *ColumnContext) GetAttributes() []IAttributeContext { return s.attributes }

func (s *ColumnContext) SetAttributes(v []IAttributeContext) { s.attributes = v }

func (s *ColumnContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ColumnContext) DataType() IDataTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDataTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDataTypeContext)
}

func (s *ColumnContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *ColumnContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *ColumnContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ColumnContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Column() (localctx IColumnContext) {
	localctx = NewColumnContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, SparkDDLRULE_column)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(149)

		var _x = p.Name()

		localctx.(*ColumnContext).id = _x
	}
	{
		p.SetState(150)

		var _x = p.DataType()

		localctx.(*ColumnContext).kind = _x
	}
	p.SetState(154)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4612390006550429696) != 0) || ((int64((_la-71)) & ^0x3f) == 0 && ((int64(1)<<(_la-71))&4194313) != 0) {
		{
			p.SetState(151)

			var _x = p.Attribute()

			localctx.(*ColumnContext)._attribute = _x
		}
		localctx.(*ColumnContext).attributes = append(localctx.(*ColumnContext).attributes, localctx.(*ColumnContext)._attribute)

		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IDataTypeContext is an interface to support dynamic dispatch.
type IDataTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTERVAL() antlr.TerminalNode
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode
	TO() antlr.TerminalNode
	QUOTED() antlr.TerminalNode
	Group() IGroupContext
	Nested() INestedContext
	COLLATE() antlr.TerminalNode
	Name() INameContext

	// IsDataTypeContext differentiates from other interfaces.
	IsDataTypeContext()
}

type DataTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDataTypeContext() *DataTypeContext {
	var p = new(DataTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_dataType
	return p
}

func InitEmptyDataTypeContext(p *DataTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_dataType
}

func (*DataTypeContext) IsDataTypeContext() {}

func NewDataTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DataTypeContext {
	var p = new(DataTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_dataType

	return p
}

func (s *DataTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *DataTypeContext) INTERVAL() antlr.TerminalNode {
	return s.GetToken(SparkDDLINTERVAL, 0)
}

func (s *DataTypeContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLWORD)
}

func (s *DataTypeContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLWORD, i)
}

func (s *DataTypeContext) TO() antlr.TerminalNode {
	return s.GetToken(SparkDDLTO, 0)
}

func (s *DataTypeContext) QUOTED() antlr.TerminalNode {
	return s.GetToken(SparkDDLQUOTED, 0)
}

func (s *DataTypeContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *DataTypeContext) Nested() INestedContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INestedContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INestedContext)
}

func (s *DataTypeContext) COLLATE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOLLATE, 0)
}

func (s *DataTypeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *DataTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DataTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) DataType() (localctx IDataTypeContext) {
	localctx = NewDataTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, SparkDDLRULE_dataType)
	var _la int

	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLINTERVAL:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(157)
			p.Match(SparkDDLINTERVAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(158)
			p.Match(SparkDDLWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(161)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLTO {
			{
				p.SetState(159)
				p.Match(SparkDDLTO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(160)
				p.Match(SparkDDLWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case SparkDDLQUOTED, SparkDDLWORD:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(163)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLQUOTED || _la == SparkDDLWORD) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(166)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case SparkDDLLPAREN:
			{
				p.SetState(164)
				p.Group()
			}

		case SparkDDLLT:
			{
				p.SetState(165)
				p.Nested()
			}

		case SparkDDLEOF, SparkDDLRPAREN, SparkDDLCOMMA, SparkDDLAFTER, SparkDDLAS, SparkDDLCHECK, SparkDDLCOLLATE, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLDEFAULT, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLGENERATED, SparkDDLNOT, SparkDDLPRIMARY, SparkDDLREFERENCES, SparkDDLUNIQUE, SparkDDLWITH:

		default:
		}
		p.SetState(170)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLCOLLATE {
			{
				p.SetState(168)
				p.Match(SparkDDLCOLLATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(169)
				p.Name()
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// INestedContext is an interface to support dynamic dispatch.
type INestedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllLT() []antlr.TerminalNode
	LT(i int) antlr.TerminalNode
	AllGT() []antlr.TerminalNode
	GT(i int) antlr.TerminalNode
	AllNested() []INestedContext
	Nested(i int) INestedContext

	// IsNestedContext differentiates from other interfaces.
	IsNestedContext()
}

type NestedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNestedContext() *NestedContext {
	var p = new(NestedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_nested
	return p
}

func InitEmptyNestedContext(p *NestedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_nested
}

func (*NestedContext) IsNestedContext() {}

func NewNestedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NestedContext {
	var p = new(NestedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_nested

	return p
}

func (s *NestedContext) GetParser() antlr.Parser { return s.parser }

func (s *NestedContext) AllLT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLLT)
}

func (s *NestedContext) LT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLLT, i)
}

func (s *NestedContext) AllGT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLGT)
}

func (s *NestedContext) GT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLGT, i)
}

func (s *NestedContext) AllNested() []INestedContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INestedContext); ok {
			len++
		}
	}

	tst := make([]INestedContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INestedContext); ok {
			tst[i] = t.(INestedContext)
			i++
		}
	}

	return tst
}

func (s *NestedContext) Nested(i int) INestedContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INestedContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INestedContext)
}

func (s *NestedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NestedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Nested() (localctx INestedContext) {
	localctx = NewNestedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, SparkDDLRULE_nested)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(174)
		p.Match(SparkDDLLT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(179)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-130) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&68719476735) != 0) {
		p.SetState(177)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLLT:
			{
				p.SetState(175)
				p.Nested()
			}

		case SparkDDLLPAREN, SparkDDLRPAREN, SparkDDLCOMMA, SparkDDLDOT, SparkDDLEQ, SparkDDLSYMBOL, SparkDDLSTRING, SparkDDLNUMBER, SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
			{
				p.SetState(176)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == SparkDDLLT || _la == SparkDDLGT {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(181)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(182)
		p.Match(SparkDDLGT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetNotNull returns the notNull token.
	GetNotNull() antlr.Token

	// SetNotNull sets the notNull token.
	SetNotNull(antlr.Token)

	// GetComment returns the comment rule contexts.
	GetComment() ITextContext

	// GetValue returns the value rule contexts.
	GetValue() IExpressionContext

	// GetGenerated returns the generated rule contexts.
	GetGenerated() IGroupContext

	// SetComment sets the comment rule contexts.
	SetComment(ITextContext)

	// SetValue sets the value rule contexts.
	SetValue(IExpressionContext)

	// SetGenerated sets the generated rule contexts.
	SetGenerated(IGroupContext)

	// Getter signatures
	NOT() antlr.TerminalNode
	NULL() antlr.TerminalNode
	COMMENT() antlr.TerminalNode
	Text() ITextContext
	DEFAULT() antlr.TerminalNode
	Expression() IExpressionContext
	GENERATED() antlr.TerminalNode
	ALWAYS() antlr.TerminalNode
	AS() antlr.TerminalNode
	Group() IGroupContext
	IDENTITY() antlr.TerminalNode
	BY() antlr.TerminalNode
	PRIMARY() antlr.TerminalNode
	KEY() antlr.TerminalNode
	UNIQUE() antlr.TerminalNode
	CHECK() antlr.TerminalNode
	REFERENCES() antlr.TerminalNode
	Path() IPathContext
	CONSTRAINT() antlr.TerminalNode
	Name() INameContext
	FOREIGN() antlr.TerminalNode

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	notNull   antlr.Token
	comment   ITextContext
	value     IExpressionContext
	generated IGroupContext
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = new(AttributeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) GetNotNull() antlr.Token { return s.notNull }

func (s *AttributeContext) SetNotNull(v antlr.Token) { s.notNull = v }

func (s *AttributeContext) GetComment() ITextContext { return s.comment }

func (s *AttributeContext) GetValue() IExpressionContext { return s.value }

func (s *AttributeContext) GetGenerated() IGroupContext { return s.generated }

func (s *AttributeContext) SetComment(v ITextContext) { s.comment = v }

func (s *AttributeContext) SetValue(v IExpressionContext) { s.value = v }

func (s *AttributeContext) SetGenerated(v IGroupContext) { s.generated = v }

func (s *AttributeContext) NOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, 0)
}

func (s *AttributeContext) NULL() antlr.TerminalNode {
	return s.GetToken(SparkDDLNULL, 0)
}

func (s *AttributeContext) COMMENT() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMENT, 0)
}

func (s *AttributeContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *AttributeContext) DEFAULT() antlr.TerminalNode {
	return s.GetToken(SparkDDLDEFAULT, 0)
}

func (s *AttributeContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *AttributeContext) GENERATED() antlr.TerminalNode {
	return s.GetToken(SparkDDLGENERATED, 0)
}

func (s *AttributeContext) ALWAYS() antlr.TerminalNode {
	return s.GetToken(SparkDDLALWAYS, 0)
}

func (s *AttributeContext) AS() antlr.TerminalNode {
	return s.GetToken(SparkDDLAS, 0)
}

func (s *AttributeContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *AttributeContext) IDENTITY() antlr.TerminalNode {
	return s.GetToken(SparkDDLIDENTITY, 0)
}

func (s *AttributeContext) BY() antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, 0)
}

func (s *AttributeContext) PRIMARY() antlr.TerminalNode {
	return s.GetToken(SparkDDLPRIMARY, 0)
}

func (s *AttributeContext) KEY() antlr.TerminalNode {
	return s.GetToken(SparkDDLKEY, 0)
}

func (s *AttributeContext) UNIQUE() antlr.TerminalNode {
	return s.GetToken(SparkDDLUNIQUE, 0)
}

func (s *AttributeContext) CHECK() antlr.TerminalNode {
	return s.GetToken(SparkDDLCHECK, 0)
}

func (s *AttributeContext) REFERENCES() antlr.TerminalNode {
	return s.GetToken(SparkDDLREFERENCES, 0)
}

func (s *AttributeContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *AttributeContext) CONSTRAINT() antlr.TerminalNode {
	return s.GetToken(SparkDDLCONSTRAINT, 0)
}

func (s *AttributeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AttributeContext) FOREIGN() antlr.TerminalNode {
	return s.GetToken(SparkDDLFOREIGN, 0)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, SparkDDLRULE_attribute)
	var _la int

	p.SetState(225)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 28, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(184)
			p.Match(SparkDDLNOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(185)

			var _m = p.Match(SparkDDLNULL)

			localctx.(*AttributeContext).notNull = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(186)
			p.Match(SparkDDLCOMMENT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(187)

			var _x = p.Text()

			localctx.(*AttributeContext).comment = _x
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(188)
			p.Match(SparkDDLDEFAULT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(189)

			var _x = p.Expression()

			localctx.(*AttributeContext).value = _x
		}

	case 4:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(190)
			p.Match(SparkDDLGENERATED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(191)
			p.Match(SparkDDLALWAYS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(192)
			p.Match(SparkDDLAS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(193)

			var _x = p.Group()

			localctx.(*AttributeContext).generated = _x
		}

	case 5:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(194)
			p.Match(SparkDDLGENERATED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(198)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLALWAYS:
			{
				p.SetState(195)
				p.Match(SparkDDLALWAYS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLBY:
			{
				p.SetState(196)
				p.Match(SparkDDLBY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(197)
				p.Match(SparkDDLDEFAULT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(200)
			p.Match(SparkDDLAS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(201)
			p.Match(SparkDDLIDENTITY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(203)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLLPAREN {
			{
				p.SetState(202)
				p.Group()
			}

		}

	case 6:
		p.EnterOuterAlt(localctx, 6)
		p.SetState(207)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLCONSTRAINT {
			{
				p.SetState(205)
				p.Match(SparkDDLCONSTRAINT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(206)
				p.Name()
			}

		}
		p.SetState(223)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLPRIMARY:
			{
				p.SetState(209)
				p.Match(SparkDDLPRIMARY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(210)
				p.Match(SparkDDLKEY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLUNIQUE:
			{
				p.SetState(211)
				p.Match(SparkDDLUNIQUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLCHECK:
			{
				p.SetState(212)
				p.Match(SparkDDLCHECK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(213)
				p.Group()
			}

		case SparkDDLFOREIGN, SparkDDLREFERENCES:
			p.SetState(216)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLFOREIGN {
				{
					p.SetState(214)
					p.Match(SparkDDLFOREIGN)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(215)
					p.Match(SparkDDLKEY)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(218)
				p.Match(SparkDDLREFERENCES)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(219)
				p.Path()
			}
			p.SetState(221)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLLPAREN {
				{
					p.SetState(220)
					p.Group()
				}

			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IConstraintContext is an interface to support dynamic dispatch.
type IConstraintContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetId returns the id rule contexts.
	GetId() INameContext

	// GetCondition returns the condition rule contexts.
	GetCondition() IGroupContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// SetCondition sets the condition rule contexts.
	SetCondition(IGroupContext)

	// Getter signatures
	CHECK() antlr.TerminalNode
	AllGroup() []IGroupContext
	Group(i int) IGroupContext
	FOREIGN() antlr.TerminalNode
	KEY() antlr.TerminalNode
	REFERENCES() antlr.TerminalNode
	Path() IPathContext
	CONSTRAINT() antlr.TerminalNode
	Name() INameContext
	PRIMARY() antlr.TerminalNode
	UNIQUE() antlr.TerminalNode
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode

	// IsConstraintContext differentiates from other interfaces.
	IsConstraintContext()
}

type ConstraintContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	id        INameContext
	condition IGroupContext
}

func NewEmptyConstraintContext() *ConstraintContext {
	var p = new(ConstraintContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_constraint
	return p
}

func InitEmptyConstraintContext(p *ConstraintContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_constraint
}

func (*ConstraintContext) IsConstraintContext() {}

func NewConstraintContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConstraintContext {
	var p = new(ConstraintContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_constraint

	return p
}

func (s *ConstraintContext) GetParser() antlr.Parser { return s.parser }

func (s *ConstraintContext) GetId() INameContext { return s.id }

func (s *ConstraintContext) GetCondition() IGroupContext { return s.condition }

func (s *ConstraintContext) SetId(v INameContext) { s.id = v }

func (s *ConstraintContext) SetCondition(v IGroupContext) { s.condition = v }

func (s *ConstraintContext) CHECK() antlr.TerminalNode {
	return s.GetToken(SparkDDLCHECK, 0)
}

func (s *ConstraintContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *ConstraintContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *ConstraintContext) FOREIGN() antlr.TerminalNode {
	return s.GetToken(SparkDDLFOREIGN, 0)
}

func (s *ConstraintContext) KEY() antlr.TerminalNode {
	return s.GetToken(SparkDDLKEY, 0)
}

func (s *ConstraintContext) REFERENCES() antlr.TerminalNode {
	return s.GetToken(SparkDDLREFERENCES, 0)
}

func (s *ConstraintContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *ConstraintContext) CONSTRAINT() antlr.TerminalNode {
	return s.GetToken(SparkDDLCONSTRAINT, 0)
}

func (s *ConstraintContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ConstraintContext) PRIMARY() antlr.TerminalNode {
	return s.GetToken(SparkDDLPRIMARY, 0)
}

func (s *ConstraintContext) UNIQUE() antlr.TerminalNode {
	return s.GetToken(SparkDDLUNIQUE, 0)
}

func (s *ConstraintContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLNOT)
}

func (s *ConstraintContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, i)
}

func (s *ConstraintContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLWORD)
}

func (s *ConstraintContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLWORD, i)
}

func (s *ConstraintContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstraintContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Constraint() (localctx IConstraintContext) {
	localctx = NewConstraintContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, SparkDDLRULE_constraint)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(229)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SparkDDLCONSTRAINT {
		{
			p.SetState(227)
			p.Match(SparkDDLCONSTRAINT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(228)

			var _x = p.Name()

			localctx.(*ConstraintContext).id = _x
		}

	}
	p.SetState(247)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLCHECK:
		{
			p.SetState(231)
			p.Match(SparkDDLCHECK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(232)

			var _x = p.Group()

			localctx.(*ConstraintContext).condition = _x
		}

	case SparkDDLPRIMARY, SparkDDLUNIQUE:
		p.SetState(236)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLPRIMARY:
			{
				p.SetState(233)
				p.Match(SparkDDLPRIMARY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(234)
				p.Match(SparkDDLKEY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLUNIQUE:
			{
				p.SetState(235)
				p.Match(SparkDDLUNIQUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(238)
			p.Group()
		}

	case SparkDDLFOREIGN:
		{
			p.SetState(239)
			p.Match(SparkDDLFOREIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(240)
			p.Match(SparkDDLKEY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(241)
			p.Group()
		}
		{
			p.SetState(242)
			p.Match(SparkDDLREFERENCES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(243)
			p.Path()
		}
		p.SetState(245)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLLPAREN {
			{
				p.SetState(244)
				p.Group()
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(252)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SparkDDLWORD || _la == SparkDDLNOT {
		{
			p.SetState(249)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLWORD || _la == SparkDDLNOT) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(254)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITableClauseContext is an interface to support dynamic dispatch.
type ITableClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetCount returns the count token.
	GetCount() antlr.Token

	// SetCount sets the count token.
	SetCount(antlr.Token)

	// GetProvider returns the provider rule contexts.
	GetProvider() IPathContext

	// Get_partitionField returns the _partitionField rule contexts.
	Get_partitionField() IPartitionFieldContext

	// GetBucketBy returns the bucketBy rule contexts.
	GetBucketBy() IKeyListContext

	// GetSortBy returns the sortBy rule contexts.
	GetSortBy() IKeyListContext

	// GetCluster returns the cluster rule contexts.
	GetCluster() IClusterByContext

	// GetComment returns the comment rule contexts.
	GetComment() ITextContext

	// GetSettings returns the settings rule contexts.
	GetSettings() IPropertiesContext

	// GetCollation returns the collation rule contexts.
	GetCollation() INameContext

	// GetHive returns the hive rule contexts.
	GetHive() IHiveFormatContext

	// SetProvider sets the provider rule contexts.
	SetProvider(IPathContext)

	// Set_partitionField sets the _partitionField rule contexts.
	Set_partitionField(IPartitionFieldContext)

	// SetBucketBy sets the bucketBy rule contexts.
	SetBucketBy(IKeyListContext)

	// SetSortBy sets the sortBy rule contexts.
	SetSortBy(IKeyListContext)

	// SetCluster sets the cluster rule contexts.
	SetCluster(IClusterByContext)

	// SetComment sets the comment rule contexts.
	SetComment(ITextContext)

	// SetSettings sets the settings rule contexts.
	SetSettings(IPropertiesContext)

	// SetCollation sets the collation rule contexts.
	SetCollation(INameContext)

	// SetHive sets the hive rule contexts.
	SetHive(IHiveFormatContext)

	// GetFields returns the fields rule context list.
	GetFields() []IPartitionFieldContext

	// SetFields sets the fields rule context list.
	SetFields([]IPartitionFieldContext)

	// Getter signatures
	USING() antlr.TerminalNode
	Path() IPathContext
	PARTITIONED() antlr.TerminalNode
	AllBY() []antlr.TerminalNode
	BY(i int) antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllPartitionField() []IPartitionFieldContext
	PartitionField(i int) IPartitionFieldContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	CLUSTERED() antlr.TerminalNode
	INTO() antlr.TerminalNode
	BUCKETS() antlr.TerminalNode
	AllKeyList() []IKeyListContext
	KeyList(i int) IKeyListContext
	NUMBER() antlr.TerminalNode
	SORTED() antlr.TerminalNode
	ClusterBy() IClusterByContext
	COMMENT() antlr.TerminalNode
	Text() ITextContext
	TBLPROPERTIES() antlr.TerminalNode
	OPTIONS() antlr.TerminalNode
	Properties() IPropertiesContext
	LOCATION() antlr.TerminalNode
	DEFAULT() antlr.TerminalNode
	COLLATION() antlr.TerminalNode
	Name() INameContext
	HiveFormat() IHiveFormatContext

	// IsTableClauseContext differentiates from other interfaces.
	IsTableClauseContext()
}

type TableClauseContext struct {
	antlr.BaseParserRuleContext
	parser          antlr.Parser
	provider        IPathContext
	_partitionField IPartitionFieldContext
	fields          []IPartitionFieldContext
	bucketBy        IKeyListContext
	sortBy          IKeyListContext
	count           antlr.Token
	cluster         IClusterByContext
	comment         ITextContext
	settings        IPropertiesContext
	collation       INameContext
	hive            IHiveFormatContext
}

func NewEmptyTableClauseContext() *TableClauseContext {
	var p = new(TableClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_tableClause
	return p
}

func InitEmptyTableClauseContext(p *TableClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_tableClause
}

func (*TableClauseContext) IsTableClauseContext() {}

func NewTableClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TableClauseContext {
	var p = new(TableClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_tableClause

	return p
}

func (s *TableClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *TableClauseContext) GetCount() antlr.Token { return s.count }

func (s *TableClauseContext) SetCount(v antlr.Token) { s.count = v }

func (s *TableClauseContext) GetProvider() IPathContext { return s.provider }

func (s *TableClauseContext) Get_partitionField() IPartitionFieldContext { return s._partitionField }

func (s *TableClauseContext) GetBucketBy() IKeyListContext { return s.bucketBy }

func (s *TableClauseContext) GetSortBy() IKeyListContext { return s.sortBy }

func (s *TableClauseContext) GetCluster() IClusterByContext { return s.cluster }

func (s *TableClauseContext) GetComment() ITextContext { return s.comment }

func (s *TableClauseContext) GetSettings() IPropertiesContext { return s.settings }

func (s *TableClauseContext) GetCollation() INameContext { return s.collation }

func (s *TableClauseContext) GetHive() IHiveFormatContext { return s.hive }

func (s *TableClauseContext) SetProvider(v IPathContext) { s.provider = v }

func (s *TableClauseContext) Set_partitionField(v IPartitionFieldContext) { s._partitionField = v }

func (s *TableClauseContext) SetBucketBy(v IKeyListContext) { s.bucketBy = v }

func (s *TableClauseContext) SetSortBy(v IKeyListContext) { s.sortBy = v }

func (s *TableClauseContext) SetCluster(v IClusterByContext) { s.cluster = v }

func (s *TableClauseContext) SetComment(v ITextContext) { s.comment = v }

func (s *TableClauseContext) SetSettings(v IPropertiesContext) { s.settings = v }

func (s *TableClauseContext) SetCollation(v INameContext) { s.collation = v }

func (s *TableClauseContext) SetHive(v IHiveFormatContext) { s.hive = v }

func (s *TableClauseContext) GetFields() []IPartitionFieldContext { return s.fields }

func (s *TableClauseContext) SetFields(v []IPartitionFieldContext) { s.fields = v }

func (s *TableClauseContext) USING() antlr.TerminalNode {
	return s.GetToken(SparkDDLUSING, 0)
}

func (s *TableClauseContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *TableClauseContext) PARTITIONED() antlr.TerminalNode {
	return s.GetToken(SparkDDLPARTITIONED, 0)
}

func (s *TableClauseContext) AllBY() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLBY)
}

func (s *TableClauseContext) BY(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, i)
}

func (s *TableClauseContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *TableClauseContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *TableClauseContext) AllPartitionField() []IPartitionFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPartitionFieldContext); ok {
			len++
		}
	}

	tst := make([]IPartitionFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPartitionFieldContext); ok {
			tst[i] = t.(IPartitionFieldContext)
			i++
		}
	}

	return tst
}

func (s *TableClauseContext) PartitionField(i int) IPartitionFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartitionFieldContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartitionFieldContext)
}

func (s *TableClauseContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *TableClauseContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *TableClauseContext) CLUSTERED() antlr.TerminalNode {
	return s.GetToken(SparkDDLCLUSTERED, 0)
}

func (s *TableClauseContext) INTO() antlr.TerminalNode {
	return s.GetToken(SparkDDLINTO, 0)
}

func (s *TableClauseContext) BUCKETS() antlr.TerminalNode {
	return s.GetToken(SparkDDLBUCKETS, 0)
}

func (s *TableClauseContext) AllKeyList() []IKeyListContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IKeyListContext); ok {
			len++
		}
	}

	tst := make([]IKeyListContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IKeyListContext); ok {
			tst[i] = t.(IKeyListContext)
			i++
		}
	}

	return tst
}

func (s *TableClauseContext) KeyList(i int) IKeyListContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyListContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IKeyListContext)
}

func (s *TableClauseContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SparkDDLNUMBER, 0)
}

func (s *TableClauseContext) SORTED() antlr.TerminalNode {
	return s.GetToken(SparkDDLSORTED, 0)
}

func (s *TableClauseContext) ClusterBy() IClusterByContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClusterByContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClusterByContext)
}

func (s *TableClauseContext) COMMENT() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMENT, 0)
}

func (s *TableClauseContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *TableClauseContext) TBLPROPERTIES() antlr.TerminalNode {
	return s.GetToken(SparkDDLTBLPROPERTIES, 0)
}

func (s *TableClauseContext) OPTIONS() antlr.TerminalNode {
	return s.GetToken(SparkDDLOPTIONS, 0)
}

func (s *TableClauseContext) Properties() IPropertiesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertiesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPropertiesContext)
}

func (s *TableClauseContext) LOCATION() antlr.TerminalNode {
	return s.GetToken(SparkDDLLOCATION, 0)
}

func (s *TableClauseContext) DEFAULT() antlr.TerminalNode {
	return s.GetToken(SparkDDLDEFAULT, 0)
}

func (s *TableClauseContext) COLLATION() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOLLATION, 0)
}

func (s *TableClauseContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TableClauseContext) HiveFormat() IHiveFormatContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHiveFormatContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHiveFormatContext)
}

func (s *TableClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TableClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) TableClause() (localctx ITableClauseContext) {
	localctx = NewTableClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, SparkDDLRULE_tableClause)
	var _la int

	p.SetState(293)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLUSING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(255)
			p.Match(SparkDDLUSING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(256)

			var _x = p.Path()

			localctx.(*TableClauseContext).provider = _x
		}

	case SparkDDLPARTITIONED:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(257)
			p.Match(SparkDDLPARTITIONED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(258)
			p.Match(SparkDDLBY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(259)
			p.Match(SparkDDLLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(260)

			var _x = p.PartitionField()

			localctx.(*TableClauseContext)._partitionField = _x
		}
		localctx.(*TableClauseContext).fields = append(localctx.(*TableClauseContext).fields, localctx.(*TableClauseContext)._partitionField)
		p.SetState(265)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SparkDDLCOMMA {
			{
				p.SetState(261)
				p.Match(SparkDDLCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(262)

				var _x = p.PartitionField()

				localctx.(*TableClauseContext)._partitionField = _x
			}
			localctx.(*TableClauseContext).fields = append(localctx.(*TableClauseContext).fields, localctx.(*TableClauseContext)._partitionField)

			p.SetState(267)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(268)
			p.Match(SparkDDLRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLCLUSTERED:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(270)
			p.Match(SparkDDLCLUSTERED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(271)
			p.Match(SparkDDLBY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(272)

			var _x = p.KeyList()

			localctx.(*TableClauseContext).bucketBy = _x
		}
		p.SetState(276)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLSORTED {
			{
				p.SetState(273)
				p.Match(SparkDDLSORTED)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(274)
				p.Match(SparkDDLBY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(275)

				var _x = p.KeyList()

				localctx.(*TableClauseContext).sortBy = _x
			}

		}
		{
			p.SetState(278)
			p.Match(SparkDDLINTO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(279)

			var _m = p.Match(SparkDDLNUMBER)

			localctx.(*TableClauseContext).count = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(280)
			p.Match(SparkDDLBUCKETS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLCLUSTER:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(282)

			var _x = p.ClusterBy()

			localctx.(*TableClauseContext).cluster = _x
		}

	case SparkDDLCOMMENT:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(283)
			p.Match(SparkDDLCOMMENT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(284)

			var _x = p.Text()

			localctx.(*TableClauseContext).comment = _x
		}

	case SparkDDLOPTIONS, SparkDDLTBLPROPERTIES:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(285)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLOPTIONS || _la == SparkDDLTBLPROPERTIES) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(286)

			var _x = p.Properties()

			localctx.(*TableClauseContext).settings = _x
		}

	case SparkDDLLOCATION:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(287)
			p.Match(SparkDDLLOCATION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.Text()
		}

	case SparkDDLDEFAULT:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(289)
			p.Match(SparkDDLDEFAULT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)
			p.Match(SparkDDLCOLLATION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(291)

			var _x = p.Name()

			localctx.(*TableClauseContext).collation = _x
		}

	case SparkDDLROW, SparkDDLSTORED:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(292)

			var _x = p.HiveFormat()

			localctx.(*TableClauseContext).hive = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IHiveFormatContext is an interface to support dynamic dispatch.
type IHiveFormatContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STORED() antlr.TerminalNode
	AllAS() []antlr.TerminalNode
	AS(i int) antlr.TerminalNode
	INPUTFORMAT() antlr.TerminalNode
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode
	OUTPUTFORMAT() antlr.TerminalNode
	Name() INameContext
	ROW() antlr.TerminalNode
	FORMAT() antlr.TerminalNode
	SERDE() antlr.TerminalNode
	WITH() antlr.TerminalNode
	SERDEPROPERTIES() antlr.TerminalNode
	Group() IGroupContext
	DELIMITED() antlr.TerminalNode
	AllBY() []antlr.TerminalNode
	BY(i int) antlr.TerminalNode
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode
	AllNULL() []antlr.TerminalNode
	NULL(i int) antlr.TerminalNode

	// IsHiveFormatContext differentiates from other interfaces.
	IsHiveFormatContext()
}

type HiveFormatContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHiveFormatContext() *HiveFormatContext {
	var p = new(HiveFormatContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_hiveFormat
	return p
}

func InitEmptyHiveFormatContext(p *HiveFormatContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_hiveFormat
}

func (*HiveFormatContext) IsHiveFormatContext() {}

func NewHiveFormatContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HiveFormatContext {
	var p = new(HiveFormatContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_hiveFormat

	return p
}

func (s *HiveFormatContext) GetParser() antlr.Parser { return s.parser }

func (s *HiveFormatContext) STORED() antlr.TerminalNode {
	return s.GetToken(SparkDDLSTORED, 0)
}

func (s *HiveFormatContext) AllAS() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLAS)
}

func (s *HiveFormatContext) AS(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLAS, i)
}

func (s *HiveFormatContext) INPUTFORMAT() antlr.TerminalNode {
	return s.GetToken(SparkDDLINPUTFORMAT, 0)
}

func (s *HiveFormatContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLSTRING)
}

func (s *HiveFormatContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLSTRING, i)
}

func (s *HiveFormatContext) OUTPUTFORMAT() antlr.TerminalNode {
	return s.GetToken(SparkDDLOUTPUTFORMAT, 0)
}

func (s *HiveFormatContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *HiveFormatContext) ROW() antlr.TerminalNode {
	return s.GetToken(SparkDDLROW, 0)
}

func (s *HiveFormatContext) FORMAT() antlr.TerminalNode {
	return s.GetToken(SparkDDLFORMAT, 0)
}

func (s *HiveFormatContext) SERDE() antlr.TerminalNode {
	return s.GetToken(SparkDDLSERDE, 0)
}

func (s *HiveFormatContext) WITH() antlr.TerminalNode {
	return s.GetToken(SparkDDLWITH, 0)
}

func (s *HiveFormatContext) SERDEPROPERTIES() antlr.TerminalNode {
	return s.GetToken(SparkDDLSERDEPROPERTIES, 0)
}

func (s *HiveFormatContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *HiveFormatContext) DELIMITED() antlr.TerminalNode {
	return s.GetToken(SparkDDLDELIMITED, 0)
}

func (s *HiveFormatContext) AllBY() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLBY)
}

func (s *HiveFormatContext) BY(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, i)
}

func (s *HiveFormatContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLWORD)
}

func (s *HiveFormatContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLWORD, i)
}

func (s *HiveFormatContext) AllNULL() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLNULL)
}

func (s *HiveFormatContext) NULL(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLNULL, i)
}

func (s *HiveFormatContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HiveFormatContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) HiveFormat() (localctx IHiveFormatContext) {
	localctx = NewHiveFormatContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, SparkDDLRULE_hiveFormat)
	var _la int

	p.SetState(328)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 41, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(295)
			p.Match(SparkDDLSTORED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.Match(SparkDDLAS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(302)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 37, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(297)
				p.Match(SparkDDLINPUTFORMAT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(298)
				p.Match(SparkDDLSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(299)
				p.Match(SparkDDLOUTPUTFORMAT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(300)
				p.Match(SparkDDLSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case 2:
			{
				p.SetState(301)
				p.Name()
			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(304)
			p.Match(SparkDDLROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(305)
			p.Match(SparkDDLFORMAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(306)
			p.Match(SparkDDLSERDE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(307)
			p.Match(SparkDDLSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(311)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 38, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(308)
				p.Match(SparkDDLWITH)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(309)
				p.Match(SparkDDLSERDEPROPERTIES)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(310)
				p.Group()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(313)
			p.Match(SparkDDLROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(314)
			p.Match(SparkDDLFORMAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(315)
			p.Match(SparkDDLDELIMITED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(325)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SparkDDLWORD || _la == SparkDDLNULL {
			p.SetState(317)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == SparkDDLWORD || _la == SparkDDLNULL {
				{
					p.SetState(316)
					_la = p.GetTokenStream().LA(1)

					if !(_la == SparkDDLWORD || _la == SparkDDLNULL) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

				p.SetState(319)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(321)
				_la = p.GetTokenStream().LA(1)

				if !(_la == SparkDDLAS || _la == SparkDDLBY) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(322)
				p.Match(SparkDDLSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(327)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IClusterByContext is an interface to support dynamic dispatch.
type IClusterByContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKey returns the key rule contexts.
	GetKey() IKeyListContext

	// SetKey sets the key rule contexts.
	SetKey(IKeyListContext)

	// Getter signatures
	CLUSTER() antlr.TerminalNode
	BY() antlr.TerminalNode
	NONE() antlr.TerminalNode
	AUTO() antlr.TerminalNode
	KeyList() IKeyListContext

	// IsClusterByContext differentiates from other interfaces.
	IsClusterByContext()
}

type ClusterByContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	key    IKeyListContext
}

func NewEmptyClusterByContext() *ClusterByContext {
	var p = new(ClusterByContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_clusterBy
	return p
}

func InitEmptyClusterByContext(p *ClusterByContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_clusterBy
}

func (*ClusterByContext) IsClusterByContext() {}

func NewClusterByContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClusterByContext {
	var p = new(ClusterByContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_clusterBy

	return p
}

func (s *ClusterByContext) GetParser() antlr.Parser { return s.parser }

func (s *ClusterByContext) GetKey() IKeyListContext { return s.key }

func (s *ClusterByContext) SetKey(v IKeyListContext) { s.key = v }

func (s *ClusterByContext) CLUSTER() antlr.TerminalNode {
	return s.GetToken(SparkDDLCLUSTER, 0)
}

func (s *ClusterByContext) BY() antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, 0)
}

func (s *ClusterByContext) NONE() antlr.TerminalNode {
	return s.GetToken(SparkDDLNONE, 0)
}

func (s *ClusterByContext) AUTO() antlr.TerminalNode {
	return s.GetToken(SparkDDLAUTO, 0)
}

func (s *ClusterByContext) KeyList() IKeyListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IKeyListContext)
}

func (s *ClusterByContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClusterByContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) ClusterBy() (localctx IClusterByContext) {
	localctx = NewClusterByContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, SparkDDLRULE_clusterBy)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(330)
		p.Match(SparkDDLCLUSTER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(331)
		p.Match(SparkDDLBY)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(335)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLLPAREN:
		{
			p.SetState(332)

			var _x = p.KeyList()

			localctx.(*ClusterByContext).key = _x
		}

	case SparkDDLNONE:
		{
			p.SetState(333)
			p.Match(SparkDDLNONE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLAUTO:
		{
			p.SetState(334)
			p.Match(SparkDDLAUTO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPartitionFieldContext is an interface to support dynamic dispatch.
type IPartitionFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTransform returns the transform rule contexts.
	GetTransform() INameContext

	// Get_argument returns the _argument rule contexts.
	Get_argument() IArgumentContext

	// GetDefinition returns the definition rule contexts.
	GetDefinition() IColumnContext

	// GetId returns the id rule contexts.
	GetId() INameContext

	// SetTransform sets the transform rule contexts.
	SetTransform(INameContext)

	// Set_argument sets the _argument rule contexts.
	Set_argument(IArgumentContext)

	// SetDefinition sets the definition rule contexts.
	SetDefinition(IColumnContext)

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// GetArguments returns the arguments rule context list.
	GetArguments() []IArgumentContext

	// SetArguments sets the arguments rule context list.
	SetArguments([]IArgumentContext)

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	Name() INameContext
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	Column() IColumnContext

	// IsPartitionFieldContext differentiates from other interfaces.
	IsPartitionFieldContext()
}

type PartitionFieldContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	transform  INameContext
	_argument  IArgumentContext
	arguments  []IArgumentContext
	definition IColumnContext
	id         INameContext
}

func NewEmptyPartitionFieldContext() *PartitionFieldContext {
	var p = new(PartitionFieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_partitionField
	return p
}

func InitEmptyPartitionFieldContext(p *PartitionFieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_partitionField
}

func (*PartitionFieldContext) IsPartitionFieldContext() {}

func NewPartitionFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PartitionFieldContext {
	var p = new(PartitionFieldContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_partitionField

	return p
}

func (s *PartitionFieldContext) GetParser() antlr.Parser { return s.parser }

func (s *PartitionFieldContext) GetTransform() INameContext { return s.transform }

func (s *PartitionFieldContext) Get_argument() IArgumentContext { return s._argument }

func (s *PartitionFieldContext) GetDefinition() IColumnContext { return s.definition }

func (s *PartitionFieldContext) GetId() INameContext { return s.id }

func (s *PartitionFieldContext) SetTransform(v INameContext) { s.transform = v }

func (s *PartitionFieldContext) Set_argument(v IArgumentContext) { s._argument = v }

func (s *PartitionFieldContext) SetDefinition(v IColumnContext) { s.definition = v }

func (s *PartitionFieldContext) SetId(v INameContext) { s.id = v }

func (s *PartitionFieldContext) GetArguments() []IArgumentContext { return s.arguments }

func (s *PartitionFieldContext) SetArguments(v []IArgumentContext) { s.arguments = v }

func (s *PartitionFieldContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *PartitionFieldContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *PartitionFieldContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PartitionFieldContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *PartitionFieldContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

func (s *PartitionFieldContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *PartitionFieldContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *PartitionFieldContext) Column() IColumnContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IColumnContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IColumnContext)
}

func (s *PartitionFieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PartitionFieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) PartitionField() (localctx IPartitionFieldContext) {
	localctx = NewPartitionFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, SparkDDLRULE_partitionField)
	var _la int

	p.SetState(351)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 44, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(337)

			var _x = p.Name()

			localctx.(*PartitionFieldContext).transform = _x
		}
		{
			p.SetState(338)
			p.Match(SparkDDLLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(339)

			var _x = p.Argument()

			localctx.(*PartitionFieldContext)._argument = _x
		}
		localctx.(*PartitionFieldContext).arguments = append(localctx.(*PartitionFieldContext).arguments, localctx.(*PartitionFieldContext)._argument)
		p.SetState(344)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SparkDDLCOMMA {
			{
				p.SetState(340)
				p.Match(SparkDDLCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(341)

				var _x = p.Argument()

				localctx.(*PartitionFieldContext)._argument = _x
			}
			localctx.(*PartitionFieldContext).arguments = append(localctx.(*PartitionFieldContext).arguments, localctx.(*PartitionFieldContext)._argument)

			p.SetState(346)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(347)
			p.Match(SparkDDLRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(349)

			var _x = p.Column()

			localctx.(*PartitionFieldContext).definition = _x
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(350)

			var _x = p.Name()

			localctx.(*PartitionFieldContext).id = _x
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetWidth returns the width token.
	GetWidth() antlr.Token

	// SetWidth sets the width token.
	SetWidth(antlr.Token)

	// GetId returns the id rule contexts.
	GetId() INameContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// Getter signatures
	NUMBER() antlr.TerminalNode
	Name() INameContext

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	width  antlr.Token
	id     INameContext
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = new(ArgumentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) GetWidth() antlr.Token { return s.width }

func (s *ArgumentContext) SetWidth(v antlr.Token) { s.width = v }

func (s *ArgumentContext) GetId() INameContext { return s.id }

func (s *ArgumentContext) SetId(v INameContext) { s.id = v }

func (s *ArgumentContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SparkDDLNUMBER, 0)
}

func (s *ArgumentContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, SparkDDLRULE_argument)
	p.SetState(355)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(353)

			var _m = p.Match(SparkDDLNUMBER)

			localctx.(*ArgumentContext).width = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(354)

			var _x = p.Name()

			localctx.(*ArgumentContext).id = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IKeyListContext is an interface to support dynamic dispatch.
type IKeyListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_keyItem returns the _keyItem rule contexts.
	Get_keyItem() IKeyItemContext

	// Set_keyItem sets the _keyItem rule contexts.
	Set_keyItem(IKeyItemContext)

	// GetItems returns the items rule context list.
	GetItems() []IKeyItemContext

	// SetItems sets the items rule context list.
	SetItems([]IKeyItemContext)

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllKeyItem() []IKeyItemContext
	KeyItem(i int) IKeyItemContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsKeyListContext differentiates from other interfaces.
	IsKeyListContext()
}

type KeyListContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	_keyItem IKeyItemContext
	items    []IKeyItemContext
}

func NewEmptyKeyListContext() *KeyListContext {
	var p = new(KeyListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_keyList
	return p
}

func InitEmptyKeyListContext(p *KeyListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_keyList
}

func (*KeyListContext) IsKeyListContext() {}

func NewKeyListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *KeyListContext {
	var p = new(KeyListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_keyList

	return p
}

func (s *KeyListContext) GetParser() antlr.Parser { return s.parser }

func (s *KeyListContext) Get_keyItem() IKeyItemContext { return s._keyItem }

func (s *KeyListContext) Set_keyItem(v IKeyItemContext) { s._keyItem = v }

func (s *KeyListContext) GetItems() []IKeyItemContext { return s.items }

func (s *KeyListContext) SetItems(v []IKeyItemContext) { s.items = v }

func (s *KeyListContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *KeyListContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *KeyListContext) AllKeyItem() []IKeyItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IKeyItemContext); ok {
			len++
		}
	}

	tst := make([]IKeyItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IKeyItemContext); ok {
			tst[i] = t.(IKeyItemContext)
			i++
		}
	}

	return tst
}

func (s *KeyListContext) KeyItem(i int) IKeyItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IKeyItemContext)
}

func (s *KeyListContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *KeyListContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *KeyListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *KeyListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) KeyList() (localctx IKeyListContext) {
	localctx = NewKeyListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, SparkDDLRULE_keyList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(357)
		p.Match(SparkDDLLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(358)

		var _x = p.KeyItem()

		localctx.(*KeyListContext)._keyItem = _x
	}
	localctx.(*KeyListContext).items = append(localctx.(*KeyListContext).items, localctx.(*KeyListContext)._keyItem)
	p.SetState(363)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SparkDDLCOMMA {
		{
			p.SetState(359)
			p.Match(SparkDDLCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(360)

			var _x = p.KeyItem()

			localctx.(*KeyListContext)._keyItem = _x
		}
		localctx.(*KeyListContext).items = append(localctx.(*KeyListContext).items, localctx.(*KeyListContext)._keyItem)

		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(366)
		p.Match(SparkDDLRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IKeyItemContext is an interface to support dynamic dispatch.
type IKeyItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllGroup() []IGroupContext
	Group(i int) IGroupContext
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsKeyItemContext differentiates from other interfaces.
	IsKeyItemContext()
}

type KeyItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyKeyItemContext() *KeyItemContext {
	var p = new(KeyItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_keyItem
	return p
}

func InitEmptyKeyItemContext(p *KeyItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_keyItem
}

func (*KeyItemContext) IsKeyItemContext() {}

func NewKeyItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *KeyItemContext {
	var p = new(KeyItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_keyItem

	return p
}

func (s *KeyItemContext) GetParser() antlr.Parser { return s.parser }

func (s *KeyItemContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *KeyItemContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *KeyItemContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLLPAREN)
}

func (s *KeyItemContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, i)
}

func (s *KeyItemContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLRPAREN)
}

func (s *KeyItemContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, i)
}

func (s *KeyItemContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *KeyItemContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *KeyItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *KeyItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) KeyItem() (localctx IKeyItemContext) {
	localctx = NewKeyItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, SparkDDLRULE_keyItem)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(370)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = 1
	for ok := true; ok; ok = _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		switch _alt {
		case 1:
			p.SetState(370)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case SparkDDLLPAREN:
				{
					p.SetState(368)
					p.Group()
				}

			case SparkDDLDOT, SparkDDLEQ, SparkDDLLT, SparkDDLGT, SparkDDLSYMBOL, SparkDDLSTRING, SparkDDLNUMBER, SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
				{
					p.SetState(369)
					_la = p.GetTokenStream().LA(1)

					if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&14) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(372)
		p.GetErrorHandler().Sync(p)
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 48, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPropertiesContext is an interface to support dynamic dispatch.
type IPropertiesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_property returns the _property rule contexts.
	Get_property() IPropertyContext

	// Set_property sets the _property rule contexts.
	Set_property(IPropertyContext)

	// GetItems returns the items rule context list.
	GetItems() []IPropertyContext

	// SetItems sets the items rule context list.
	SetItems([]IPropertyContext)

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllProperty() []IPropertyContext
	Property(i int) IPropertyContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsPropertiesContext differentiates from other interfaces.
	IsPropertiesContext()
}

type PropertiesContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	_property IPropertyContext
	items     []IPropertyContext
}

func NewEmptyPropertiesContext() *PropertiesContext {
	var p = new(PropertiesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_properties
	return p
}

func InitEmptyPropertiesContext(p *PropertiesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_properties
}

func (*PropertiesContext) IsPropertiesContext() {}

func NewPropertiesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertiesContext {
	var p = new(PropertiesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_properties

	return p
}

func (s *PropertiesContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertiesContext) Get_property() IPropertyContext { return s._property }

func (s *PropertiesContext) Set_property(v IPropertyContext) { s._property = v }

func (s *PropertiesContext) GetItems() []IPropertyContext { return s.items }

func (s *PropertiesContext) SetItems(v []IPropertyContext) { s.items = v }

func (s *PropertiesContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *PropertiesContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *PropertiesContext) AllProperty() []IPropertyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropertyContext); ok {
			len++
		}
	}

	tst := make([]IPropertyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropertyContext); ok {
			tst[i] = t.(IPropertyContext)
			i++
		}
	}

	return tst
}

func (s *PropertiesContext) Property(i int) IPropertyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPropertyContext)
}

func (s *PropertiesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *PropertiesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *PropertiesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertiesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Properties() (localctx IPropertiesContext) {
	localctx = NewPropertiesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, SparkDDLRULE_properties)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(374)
		p.Match(SparkDDLLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(375)

		var _x = p.Property()

		localctx.(*PropertiesContext)._property = _x
	}
	localctx.(*PropertiesContext).items = append(localctx.(*PropertiesContext).items, localctx.(*PropertiesContext)._property)
	p.SetState(380)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SparkDDLCOMMA {
		{
			p.SetState(376)
			p.Match(SparkDDLCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(377)

			var _x = p.Property()

			localctx.(*PropertiesContext)._property = _x
		}
		localctx.(*PropertiesContext).items = append(localctx.(*PropertiesContext).items, localctx.(*PropertiesContext)._property)

		p.SetState(382)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(383)
		p.Match(SparkDDLRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPropertyContext is an interface to support dynamic dispatch.
type IPropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetQuotedKey returns the quotedKey token.
	GetQuotedKey() antlr.Token

	// SetQuotedKey sets the quotedKey token.
	SetQuotedKey(antlr.Token)

	// GetKey returns the key rule contexts.
	GetKey() IPathContext

	// GetValue returns the value rule contexts.
	GetValue() ITextContext

	// SetKey sets the key rule contexts.
	SetKey(IPathContext)

	// SetValue sets the value rule contexts.
	SetValue(ITextContext)

	// Getter signatures
	STRING() antlr.TerminalNode
	Path() IPathContext
	NUMBER() antlr.TerminalNode
	WORD() antlr.TerminalNode
	EQ() antlr.TerminalNode
	Text() ITextContext
	SYMBOL() antlr.TerminalNode

	// IsPropertyContext differentiates from other interfaces.
	IsPropertyContext()
}

type PropertyContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	quotedKey antlr.Token
	key       IPathContext
	value     ITextContext
}

func NewEmptyPropertyContext() *PropertyContext {
	var p = new(PropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = new(PropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_property

	return p
}

func (s *PropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyContext) GetQuotedKey() antlr.Token { return s.quotedKey }

func (s *PropertyContext) SetQuotedKey(v antlr.Token) { s.quotedKey = v }

func (s *PropertyContext) GetKey() IPathContext { return s.key }

func (s *PropertyContext) GetValue() ITextContext { return s.value }

func (s *PropertyContext) SetKey(v IPathContext) { s.key = v }

func (s *PropertyContext) SetValue(v ITextContext) { s.value = v }

func (s *PropertyContext) STRING() antlr.TerminalNode {
	return s.GetToken(SparkDDLSTRING, 0)
}

func (s *PropertyContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *PropertyContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SparkDDLNUMBER, 0)
}

func (s *PropertyContext) WORD() antlr.TerminalNode {
	return s.GetToken(SparkDDLWORD, 0)
}

func (s *PropertyContext) EQ() antlr.TerminalNode {
	return s.GetToken(SparkDDLEQ, 0)
}

func (s *PropertyContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *PropertyContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(SparkDDLSYMBOL, 0)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, SparkDDLRULE_property)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(387)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLSTRING:
		{
			p.SetState(385)

			var _m = p.Match(SparkDDLSTRING)

			localctx.(*PropertyContext).quotedKey = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
		{
			p.SetState(386)

			var _x = p.Path()

			localctx.(*PropertyContext).key = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(400)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&5920) != 0 {
		p.SetState(390)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLEQ {
			{
				p.SetState(389)
				p.Match(SparkDDLEQ)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(398)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLSTRING:
			{
				p.SetState(392)

				var _x = p.Text()

				localctx.(*PropertyContext).value = _x
			}

		case SparkDDLSYMBOL, SparkDDLNUMBER:
			p.SetState(394)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLSYMBOL {
				{
					p.SetState(393)
					p.Match(SparkDDLSYMBOL)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(396)
				p.Match(SparkDDLNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLWORD:
			{
				p.SetState(397)
				p.Match(SparkDDLWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAlterTableContext is an interface to support dynamic dispatch.
type IAlterTableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetRebucket returns the rebucket token.
	GetRebucket() antlr.Token

	// SetRebucket sets the rebucket token.
	SetRebucket(antlr.Token)

	// GetTarget returns the target rule contexts.
	GetTarget() IPathContext

	// GetNewName returns the newName rule contexts.
	GetNewName() IPathContext

	// GetPartitions returns the partitions rule contexts.
	GetPartitions() IPartitionChangeContext

	// GetColumns returns the columns rule contexts.
	GetColumns() IColumnChangeContext

	// GetCluster returns the cluster rule contexts.
	GetCluster() IClusterByContext

	// GetOrder returns the order rule contexts.
	GetOrder() IWriteOrderContext

	// GetAdded returns the added rule contexts.
	GetAdded() IConstraintContext

	// GetDropped returns the dropped rule contexts.
	GetDropped() INameContext

	// GetSetting returns the setting rule contexts.
	GetSetting() IPropertiesContext

	// GetUnsetting returns the unsetting rule contexts.
	GetUnsetting() IPropertiesContext

	// GetHarmless returns the harmless rule contexts.
	GetHarmless() IHarmlessChangeContext

	// SetTarget sets the target rule contexts.
	SetTarget(IPathContext)

	// SetNewName sets the newName rule contexts.
	SetNewName(IPathContext)

	// SetPartitions sets the partitions rule contexts.
	SetPartitions(IPartitionChangeContext)

	// SetColumns sets the columns rule contexts.
	SetColumns(IColumnChangeContext)

	// SetCluster sets the cluster rule contexts.
	SetCluster(IClusterByContext)

	// SetOrder sets the order rule contexts.
	SetOrder(IWriteOrderContext)

	// SetAdded sets the added rule contexts.
	SetAdded(IConstraintContext)

	// SetDropped sets the dropped rule contexts.
	SetDropped(INameContext)

	// SetSetting sets the setting rule contexts.
	SetSetting(IPropertiesContext)

	// SetUnsetting sets the unsetting rule contexts.
	SetUnsetting(IPropertiesContext)

	// SetHarmless sets the harmless rule contexts.
	SetHarmless(IHarmlessChangeContext)

	// Getter signatures
	ALTER() antlr.TerminalNode
	TABLE() antlr.TerminalNode
	AllPath() []IPathContext
	Path(i int) IPathContext
	RENAME() antlr.TerminalNode
	TO() antlr.TerminalNode
	WRITE() antlr.TerminalNode
	ADD() antlr.TerminalNode
	DROP() antlr.TerminalNode
	CONSTRAINT() antlr.TerminalNode
	SET() antlr.TerminalNode
	TBLPROPERTIES() antlr.TerminalNode
	UNSET() antlr.TerminalNode
	Rest() IRestContext
	AllIF() []antlr.TerminalNode
	IF(i int) antlr.TerminalNode
	AllEXISTS() []antlr.TerminalNode
	EXISTS(i int) antlr.TerminalNode
	PartitionChange() IPartitionChangeContext
	ColumnChange() IColumnChangeContext
	ClusterBy() IClusterByContext
	Constraint() IConstraintContext
	Name() INameContext
	Properties() IPropertiesContext
	HarmlessChange() IHarmlessChangeContext
	CLUSTERED() antlr.TerminalNode
	NOT() antlr.TerminalNode
	AllDISTRIBUTED() []antlr.TerminalNode
	DISTRIBUTED(i int) antlr.TerminalNode
	AllBY() []antlr.TerminalNode
	BY(i int) antlr.TerminalNode
	AllPARTITION() []antlr.TerminalNode
	PARTITION(i int) antlr.TerminalNode
	WriteOrder() IWriteOrderContext
	RESTRICT() antlr.TerminalNode
	CASCADE() antlr.TerminalNode

	// IsAlterTableContext differentiates from other interfaces.
	IsAlterTableContext()
}

type AlterTableContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	target     IPathContext
	newName    IPathContext
	partitions IPartitionChangeContext
	columns    IColumnChangeContext
	cluster    IClusterByContext
	order      IWriteOrderContext
	added      IConstraintContext
	dropped    INameContext
	setting    IPropertiesContext
	unsetting  IPropertiesContext
	rebucket   antlr.Token
	harmless   IHarmlessChangeContext
}

func NewEmptyAlterTableContext() *AlterTableContext {
	var p = new(AlterTableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_alterTable
	return p
}

func InitEmptyAlterTableContext(p *AlterTableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_alterTable
}

func (*AlterTableContext) IsAlterTableContext() {}

func NewAlterTableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AlterTableContext {
	var p = new(AlterTableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_alterTable

	return p
}

func (s *AlterTableContext) GetParser() antlr.Parser { return s.parser }

func (s *AlterTableContext) GetRebucket() antlr.Token { return s.rebucket }

func (s *AlterTableContext) SetRebucket(v antlr.Token) { s.rebucket = v }

func (s *AlterTableContext) GetTarget() IPathContext { return s.target }

func (s *AlterTableContext) GetNewName() IPathContext { return s.newName }

func (s *AlterTableContext) GetPartitions() IPartitionChangeContext { return s.partitions }

func (s *AlterTableContext) GetColumns() IColumnChangeContext { return s.columns }

func (s *AlterTableContext) GetCluster() IClusterByContext { return s.cluster }

func (s *AlterTableContext) GetOrder() IWriteOrderContext { return s.order }

func (s *AlterTableContext) GetAdded() IConstraintContext { return s.added }

func (s *AlterTableContext) GetDropped() INameContext { return s.dropped }

func (s *AlterTableContext) GetSetting() IPropertiesContext { return s.setting }

func (s *AlterTableContext) GetUnsetting() IPropertiesContext { return s.unsetting }

func (s *AlterTableContext) GetHarmless() IHarmlessChangeContext { return s.harmless }

func (s *AlterTableContext) SetTarget(v IPathContext) { s.target = v }

func (s *AlterTableContext) SetNewName(v IPathContext) { s.newName = v }

func (s *AlterTableContext) SetPartitions(v IPartitionChangeContext) { s.partitions = v }

func (s *AlterTableContext) SetColumns(v IColumnChangeContext) { s.columns = v }

func (s *AlterTableContext) SetCluster(v IClusterByContext) { s.cluster = v }

func (s *AlterTableContext) SetOrder(v IWriteOrderContext) { s.order = v }

func (s *AlterTableContext) SetAdded(v IConstraintContext) { s.added = v }

func (s *AlterTableContext) SetDropped(v INameContext) { s.dropped = v }

func (s *AlterTableContext) SetSetting(v IPropertiesContext) { s.setting = v }

func (s *AlterTableContext) SetUnsetting(v IPropertiesContext) { s.unsetting = v }

func (s *AlterTableContext) SetHarmless(v IHarmlessChangeContext) { s.harmless = v }

func (s *AlterTableContext) ALTER() antlr.TerminalNode {
	return s.GetToken(SparkDDLALTER, 0)
}

func (s *AlterTableContext) TABLE() antlr.TerminalNode {
	return s.GetToken(SparkDDLTABLE, 0)
}

func (s *AlterTableContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *AlterTableContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *AlterTableContext) RENAME() antlr.TerminalNode {
	return s.GetToken(SparkDDLRENAME, 0)
}

func (s *AlterTableContext) TO() antlr.TerminalNode {
	return s.GetToken(SparkDDLTO, 0)
}

func (s *AlterTableContext) WRITE() antlr.TerminalNode {
	return s.GetToken(SparkDDLWRITE, 0)
}

func (s *AlterTableContext) ADD() antlr.TerminalNode {
	return s.GetToken(SparkDDLADD, 0)
}

func (s *AlterTableContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *AlterTableContext) CONSTRAINT() antlr.TerminalNode {
	return s.GetToken(SparkDDLCONSTRAINT, 0)
}

func (s *AlterTableContext) SET() antlr.TerminalNode {
	return s.GetToken(SparkDDLSET, 0)
}

func (s *AlterTableContext) TBLPROPERTIES() antlr.TerminalNode {
	return s.GetToken(SparkDDLTBLPROPERTIES, 0)
}

func (s *AlterTableContext) UNSET() antlr.TerminalNode {
	return s.GetToken(SparkDDLUNSET, 0)
}

func (s *AlterTableContext) Rest() IRestContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRestContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRestContext)
}

func (s *AlterTableContext) AllIF() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLIF)
}

func (s *AlterTableContext) IF(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLIF, i)
}

func (s *AlterTableContext) AllEXISTS() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLEXISTS)
}

func (s *AlterTableContext) EXISTS(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLEXISTS, i)
}

func (s *AlterTableContext) PartitionChange() IPartitionChangeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartitionChangeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartitionChangeContext)
}

func (s *AlterTableContext) ColumnChange() IColumnChangeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IColumnChangeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IColumnChangeContext)
}

func (s *AlterTableContext) ClusterBy() IClusterByContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClusterByContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClusterByContext)
}

func (s *AlterTableContext) Constraint() IConstraintContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstraintContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConstraintContext)
}

func (s *AlterTableContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AlterTableContext) Properties() IPropertiesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertiesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPropertiesContext)
}

func (s *AlterTableContext) HarmlessChange() IHarmlessChangeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHarmlessChangeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHarmlessChangeContext)
}

func (s *AlterTableContext) CLUSTERED() antlr.TerminalNode {
	return s.GetToken(SparkDDLCLUSTERED, 0)
}

func (s *AlterTableContext) NOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, 0)
}

func (s *AlterTableContext) AllDISTRIBUTED() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLDISTRIBUTED)
}

func (s *AlterTableContext) DISTRIBUTED(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLDISTRIBUTED, i)
}

func (s *AlterTableContext) AllBY() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLBY)
}

func (s *AlterTableContext) BY(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, i)
}

func (s *AlterTableContext) AllPARTITION() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLPARTITION)
}

func (s *AlterTableContext) PARTITION(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLPARTITION, i)
}

func (s *AlterTableContext) WriteOrder() IWriteOrderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWriteOrderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWriteOrderContext)
}

func (s *AlterTableContext) RESTRICT() antlr.TerminalNode {
	return s.GetToken(SparkDDLRESTRICT, 0)
}

func (s *AlterTableContext) CASCADE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCASCADE, 0)
}

func (s *AlterTableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AlterTableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) AlterTable() (localctx IAlterTableContext) {
	localctx = NewAlterTableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, SparkDDLRULE_alterTable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(402)
		p.Match(SparkDDLALTER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(403)
		p.Match(SparkDDLTABLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(406)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(404)
			p.Match(SparkDDLIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(405)
			p.Match(SparkDDLEXISTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(408)

		var _x = p.Path()

		localctx.(*AlterTableContext).target = _x
	}
	p.SetState(456)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 62, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(409)
			p.Match(SparkDDLRENAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(410)
			p.Match(SparkDDLTO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(411)

			var _x = p.Path()

			localctx.(*AlterTableContext).newName = _x
		}

	case 2:
		{
			p.SetState(412)

			var _x = p.PartitionChange()

			localctx.(*AlterTableContext).partitions = _x
		}

	case 3:
		{
			p.SetState(413)

			var _x = p.ColumnChange()

			localctx.(*AlterTableContext).columns = _x
		}

	case 4:
		{
			p.SetState(414)

			var _x = p.ClusterBy()

			localctx.(*AlterTableContext).cluster = _x
		}

	case 5:
		{
			p.SetState(415)
			p.Match(SparkDDLWRITE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(419)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 56, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(416)
				p.Match(SparkDDLDISTRIBUTED)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(417)
				p.Match(SparkDDLBY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(418)
				p.Match(SparkDDLPARTITION)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(422)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-58)) & ^0x3f) == 0 && ((int64(1)<<(_la-58))&68719476993) != 0 {
			{
				p.SetState(421)

				var _x = p.WriteOrder()

				localctx.(*AlterTableContext).order = _x
			}

		}
		p.SetState(427)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLDISTRIBUTED {
			{
				p.SetState(424)
				p.Match(SparkDDLDISTRIBUTED)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(425)
				p.Match(SparkDDLBY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(426)
				p.Match(SparkDDLPARTITION)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case 6:
		{
			p.SetState(429)
			p.Match(SparkDDLADD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(430)

			var _x = p.Constraint()

			localctx.(*AlterTableContext).added = _x
		}

	case 7:
		{
			p.SetState(431)
			p.Match(SparkDDLDROP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(432)
			p.Match(SparkDDLCONSTRAINT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(435)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 59, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(433)
				p.Match(SparkDDLIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(434)
				p.Match(SparkDDLEXISTS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		{
			p.SetState(437)

			var _x = p.Name()

			localctx.(*AlterTableContext).dropped = _x
		}
		p.SetState(439)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLCASCADE || _la == SparkDDLRESTRICT {
			{
				p.SetState(438)
				_la = p.GetTokenStream().LA(1)

				if !(_la == SparkDDLCASCADE || _la == SparkDDLRESTRICT) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}

	case 8:
		{
			p.SetState(441)
			p.Match(SparkDDLSET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(442)
			p.Match(SparkDDLTBLPROPERTIES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(443)

			var _x = p.Properties()

			localctx.(*AlterTableContext).setting = _x
		}

	case 9:
		{
			p.SetState(444)
			p.Match(SparkDDLUNSET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(445)
			p.Match(SparkDDLTBLPROPERTIES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(448)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLIF {
			{
				p.SetState(446)
				p.Match(SparkDDLIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(447)
				p.Match(SparkDDLEXISTS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(450)

			var _x = p.Properties()

			localctx.(*AlterTableContext).unsetting = _x
		}

	case 10:
		{
			p.SetState(451)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*AlterTableContext).rebucket = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLCLUSTERED || _la == SparkDDLNOT) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*AlterTableContext).rebucket = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(452)
			p.Rest()
		}

	case 11:
		{
			p.SetState(453)

			var _x = p.HarmlessChange()

			localctx.(*AlterTableContext).harmless = _x
		}
		{
			p.SetState(454)
			p.Rest()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPartitionChangeContext is an interface to support dynamic dispatch.
type IPartitionChangeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetAdded returns the added rule contexts.
	GetAdded() IPartitionFieldContext

	// GetAlias returns the alias rule contexts.
	GetAlias() INameContext

	// GetDropped returns the dropped rule contexts.
	GetDropped() IPartitionFieldContext

	// SetAdded sets the added rule contexts.
	SetAdded(IPartitionFieldContext)

	// SetAlias sets the alias rule contexts.
	SetAlias(INameContext)

	// SetDropped sets the dropped rule contexts.
	SetDropped(IPartitionFieldContext)

	// Getter signatures
	ADD() antlr.TerminalNode
	PARTITION() antlr.TerminalNode
	FIELD() antlr.TerminalNode
	AllPartitionField() []IPartitionFieldContext
	PartitionField(i int) IPartitionFieldContext
	AS() antlr.TerminalNode
	Name() INameContext
	DROP() antlr.TerminalNode
	REPLACE() antlr.TerminalNode
	WITH() antlr.TerminalNode

	// IsPartitionChangeContext differentiates from other interfaces.
	IsPartitionChangeContext()
}

type PartitionChangeContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	added   IPartitionFieldContext
	alias   INameContext
	dropped IPartitionFieldContext
}

func NewEmptyPartitionChangeContext() *PartitionChangeContext {
	var p = new(PartitionChangeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_partitionChange
	return p
}

func InitEmptyPartitionChangeContext(p *PartitionChangeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_partitionChange
}

func (*PartitionChangeContext) IsPartitionChangeContext() {}

func NewPartitionChangeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PartitionChangeContext {
	var p = new(PartitionChangeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_partitionChange

	return p
}

func (s *PartitionChangeContext) GetParser() antlr.Parser { return s.parser }

func (s *PartitionChangeContext) GetAdded() IPartitionFieldContext { return s.added }

func (s *PartitionChangeContext) GetAlias() INameContext { return s.alias }

func (s *PartitionChangeContext) GetDropped() IPartitionFieldContext { return s.dropped }

func (s *PartitionChangeContext) SetAdded(v IPartitionFieldContext) { s.added = v }

func (s *PartitionChangeContext) SetAlias(v INameContext) { s.alias = v }

func (s *PartitionChangeContext) SetDropped(v IPartitionFieldContext) { s.dropped = v }

func (s *PartitionChangeContext) ADD() antlr.TerminalNode {
	return s.GetToken(SparkDDLADD, 0)
}

func (s *PartitionChangeContext) PARTITION() antlr.TerminalNode {
	return s.GetToken(SparkDDLPARTITION, 0)
}

func (s *PartitionChangeContext) FIELD() antlr.TerminalNode {
	return s.GetToken(SparkDDLFIELD, 0)
}

func (s *PartitionChangeContext) AllPartitionField() []IPartitionFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPartitionFieldContext); ok {
			len++
		}
	}

	tst := make([]IPartitionFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPartitionFieldContext); ok {
			tst[i] = t.(IPartitionFieldContext)
			i++
		}
	}

	return tst
}

func (s *PartitionChangeContext) PartitionField(i int) IPartitionFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartitionFieldContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartitionFieldContext)
}

func (s *PartitionChangeContext) AS() antlr.TerminalNode {
	return s.GetToken(SparkDDLAS, 0)
}

func (s *PartitionChangeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PartitionChangeContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *PartitionChangeContext) REPLACE() antlr.TerminalNode {
	return s.GetToken(SparkDDLREPLACE, 0)
}

func (s *PartitionChangeContext) WITH() antlr.TerminalNode {
	return s.GetToken(SparkDDLWITH, 0)
}

func (s *PartitionChangeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PartitionChangeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) PartitionChange() (localctx IPartitionChangeContext) {
	localctx = NewPartitionChangeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, SparkDDLRULE_partitionChange)
	var _la int

	p.SetState(480)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLADD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(458)
			p.Match(SparkDDLADD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(459)
			p.Match(SparkDDLPARTITION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(460)
			p.Match(SparkDDLFIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(461)

			var _x = p.PartitionField()

			localctx.(*PartitionChangeContext).added = _x
		}
		p.SetState(464)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLAS {
			{
				p.SetState(462)
				p.Match(SparkDDLAS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(463)

				var _x = p.Name()

				localctx.(*PartitionChangeContext).alias = _x
			}

		}

	case SparkDDLDROP:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(466)
			p.Match(SparkDDLDROP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(467)
			p.Match(SparkDDLPARTITION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(468)
			p.Match(SparkDDLFIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(469)

			var _x = p.PartitionField()

			localctx.(*PartitionChangeContext).dropped = _x
		}

	case SparkDDLREPLACE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(470)
			p.Match(SparkDDLREPLACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(471)
			p.Match(SparkDDLPARTITION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(472)
			p.Match(SparkDDLFIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(473)

			var _x = p.PartitionField()

			localctx.(*PartitionChangeContext).dropped = _x
		}
		{
			p.SetState(474)
			p.Match(SparkDDLWITH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(475)

			var _x = p.PartitionField()

			localctx.(*PartitionChangeContext).added = _x
		}
		p.SetState(478)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLAS {
			{
				p.SetState(476)
				p.Match(SparkDDLAS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(477)

				var _x = p.Name()

				localctx.(*PartitionChangeContext).alias = _x
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IColumnChangeContext is an interface to support dynamic dispatch.
type IColumnChangeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetIfPresent returns the ifPresent token.
	GetIfPresent() antlr.Token

	// SetIfPresent sets the ifPresent token.
	SetIfPresent(antlr.Token)

	// Get_addedColumn returns the _addedColumn rule contexts.
	Get_addedColumn() IAddedColumnContext

	// Get_path returns the _path rule contexts.
	Get_path() IPathContext

	// GetRenamed returns the renamed rule contexts.
	GetRenamed() IPathContext

	// GetNewName returns the newName rule contexts.
	GetNewName() INameContext

	// Get_alteredColumn returns the _alteredColumn rule contexts.
	Get_alteredColumn() IAlteredColumnContext

	// Set_addedColumn sets the _addedColumn rule contexts.
	Set_addedColumn(IAddedColumnContext)

	// Set_path sets the _path rule contexts.
	Set_path(IPathContext)

	// SetRenamed sets the renamed rule contexts.
	SetRenamed(IPathContext)

	// SetNewName sets the newName rule contexts.
	SetNewName(INameContext)

	// Set_alteredColumn sets the _alteredColumn rule contexts.
	Set_alteredColumn(IAlteredColumnContext)

	// GetAdded returns the added rule context list.
	GetAdded() []IAddedColumnContext

	// GetDropped returns the dropped rule context list.
	GetDropped() []IPathContext

	// GetAltered returns the altered rule context list.
	GetAltered() []IAlteredColumnContext

	// SetAdded sets the added rule context list.
	SetAdded([]IAddedColumnContext)

	// SetDropped sets the dropped rule context list.
	SetDropped([]IPathContext)

	// SetAltered sets the altered rule context list.
	SetAltered([]IAlteredColumnContext)

	// Getter signatures
	ADD() antlr.TerminalNode
	COLUMN() antlr.TerminalNode
	COLUMNS() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllAddedColumn() []IAddedColumnContext
	AddedColumn(i int) IAddedColumnContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	DROP() antlr.TerminalNode
	IF() antlr.TerminalNode
	AllPath() []IPathContext
	Path(i int) IPathContext
	EXISTS() antlr.TerminalNode
	RENAME() antlr.TerminalNode
	TO() antlr.TerminalNode
	Name() INameContext
	ALTER() antlr.TerminalNode
	CHANGE() antlr.TerminalNode
	AllAlteredColumn() []IAlteredColumnContext
	AlteredColumn(i int) IAlteredColumnContext

	// IsColumnChangeContext differentiates from other interfaces.
	IsColumnChangeContext()
}

type ColumnChangeContext struct {
	antlr.BaseParserRuleContext
	parser         antlr.Parser
	_addedColumn   IAddedColumnContext
	added          []IAddedColumnContext
	ifPresent      antlr.Token
	_path          IPathContext
	dropped        []IPathContext
	renamed        IPathContext
	newName        INameContext
	_alteredColumn IAlteredColumnContext
	altered        []IAlteredColumnContext
}

func NewEmptyColumnChangeContext() *ColumnChangeContext {
	var p = new(ColumnChangeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_columnChange
	return p
}

func InitEmptyColumnChangeContext(p *ColumnChangeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_columnChange
}

func (*ColumnChangeContext) IsColumnChangeContext() {}

func NewColumnChangeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ColumnChangeContext {
	var p = new(ColumnChangeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_columnChange

	return p
}

func (s *ColumnChangeContext) GetParser() antlr.Parser { return s.parser }

func (s *ColumnChangeContext) GetIfPresent() antlr.Token { return s.ifPresent }

func (s *ColumnChangeContext) SetIfPresent(v antlr.Token) { s.ifPresent = v }

func (s *ColumnChangeContext) Get_addedColumn() IAddedColumnContext { return s._addedColumn }

func (s *ColumnChangeContext) Get_path() IPathContext { return s._path }

func (s *ColumnChangeContext) GetRenamed() IPathContext { return s.renamed }

func (s *ColumnChangeContext) GetNewName() INameContext { return s.newName }

func (s *ColumnChangeContext) Get_alteredColumn() IAlteredColumnContext { return s._alteredColumn }

func (s *ColumnChangeContext) Set_addedColumn(v IAddedColumnContext) { s._addedColumn = v }

func (s *ColumnChangeContext) Set_path(v IPathContext) { s._path = v }

func (s *ColumnChangeContext) SetRenamed(v IPathContext) { s.renamed = v }

func (s *ColumnChangeContext) SetNewName(v INameContext) { s.newName = v }

func (s *ColumnChangeContext) Set_alteredColumn(v IAlteredColumnContext) { s._alteredColumn = v }

func (s *ColumnChangeContext) GetAdded() []IAddedColumnContext { return s.added }

func (s *ColumnChangeContext) GetDropped() []IPathContext { return s.dropped }

func (s *ColumnChangeContext) GetAltered() []IAlteredColumnContext { return s.altered }

func (s *ColumnChangeContext) SetAdded(v []IAddedColumnContext) { s.added = v }

func (s *ColumnChangeContext) SetDropped(v []IPathContext) { s.dropped = v }

func (s *ColumnChangeContext) SetAltered(v []IAlteredColumnContext) { s.altered = v }

func (s *ColumnChangeContext) ADD() antlr.TerminalNode {
	return s.GetToken(SparkDDLADD, 0)
}

func (s *ColumnChangeContext) COLUMN() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOLUMN, 0)
}

func (s *ColumnChangeContext) COLUMNS() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOLUMNS, 0)
}

func (s *ColumnChangeContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *ColumnChangeContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *ColumnChangeContext) AllAddedColumn() []IAddedColumnContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAddedColumnContext); ok {
			len++
		}
	}

	tst := make([]IAddedColumnContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAddedColumnContext); ok {
			tst[i] = t.(IAddedColumnContext)
			i++
		}
	}

	return tst
}

func (s *ColumnChangeContext) AddedColumn(i int) IAddedColumnContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAddedColumnContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAddedColumnContext)
}

func (s *ColumnChangeContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *ColumnChangeContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *ColumnChangeContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *ColumnChangeContext) IF() antlr.TerminalNode {
	return s.GetToken(SparkDDLIF, 0)
}

func (s *ColumnChangeContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *ColumnChangeContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *ColumnChangeContext) EXISTS() antlr.TerminalNode {
	return s.GetToken(SparkDDLEXISTS, 0)
}

func (s *ColumnChangeContext) RENAME() antlr.TerminalNode {
	return s.GetToken(SparkDDLRENAME, 0)
}

func (s *ColumnChangeContext) TO() antlr.TerminalNode {
	return s.GetToken(SparkDDLTO, 0)
}

func (s *ColumnChangeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ColumnChangeContext) ALTER() antlr.TerminalNode {
	return s.GetToken(SparkDDLALTER, 0)
}

func (s *ColumnChangeContext) CHANGE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCHANGE, 0)
}

func (s *ColumnChangeContext) AllAlteredColumn() []IAlteredColumnContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAlteredColumnContext); ok {
			len++
		}
	}

	tst := make([]IAlteredColumnContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAlteredColumnContext); ok {
			tst[i] = t.(IAlteredColumnContext)
			i++
		}
	}

	return tst
}

func (s *ColumnChangeContext) AlteredColumn(i int) IAlteredColumnContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAlteredColumnContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAlteredColumnContext)
}

func (s *ColumnChangeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ColumnChangeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) ColumnChange() (localctx IColumnChangeContext) {
	localctx = NewColumnChangeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, SparkDDLRULE_columnChange)
	var _la int

	p.SetState(550)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLADD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(482)
			p.Match(SparkDDLADD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(483)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLCOLUMN || _la == SparkDDLCOLUMNS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(503)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLLPAREN:
			{
				p.SetState(484)
				p.Match(SparkDDLLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(485)

				var _x = p.AddedColumn()

				localctx.(*ColumnChangeContext)._addedColumn = _x
			}
			localctx.(*ColumnChangeContext).added = append(localctx.(*ColumnChangeContext).added, localctx.(*ColumnChangeContext)._addedColumn)
			p.SetState(490)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(486)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(487)

					var _x = p.AddedColumn()

					localctx.(*ColumnChangeContext)._addedColumn = _x
				}
				localctx.(*ColumnChangeContext).added = append(localctx.(*ColumnChangeContext).added, localctx.(*ColumnChangeContext)._addedColumn)

				p.SetState(492)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(493)
				p.Match(SparkDDLRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
			{
				p.SetState(495)

				var _x = p.AddedColumn()

				localctx.(*ColumnChangeContext)._addedColumn = _x
			}
			localctx.(*ColumnChangeContext).added = append(localctx.(*ColumnChangeContext).added, localctx.(*ColumnChangeContext)._addedColumn)
			p.SetState(500)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(496)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(497)

					var _x = p.AddedColumn()

					localctx.(*ColumnChangeContext)._addedColumn = _x
				}
				localctx.(*ColumnChangeContext).added = append(localctx.(*ColumnChangeContext).added, localctx.(*ColumnChangeContext)._addedColumn)

				p.SetState(502)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case SparkDDLDROP:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(505)
			p.Match(SparkDDLDROP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(506)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLCOLUMN || _la == SparkDDLCOLUMNS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(509)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 69, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(507)
				p.Match(SparkDDLIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(508)

				var _m = p.Match(SparkDDLEXISTS)

				localctx.(*ColumnChangeContext).ifPresent = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(530)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLLPAREN:
			{
				p.SetState(511)
				p.Match(SparkDDLLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(512)

				var _x = p.Path()

				localctx.(*ColumnChangeContext)._path = _x
			}
			localctx.(*ColumnChangeContext).dropped = append(localctx.(*ColumnChangeContext).dropped, localctx.(*ColumnChangeContext)._path)
			p.SetState(517)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(513)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(514)

					var _x = p.Path()

					localctx.(*ColumnChangeContext)._path = _x
				}
				localctx.(*ColumnChangeContext).dropped = append(localctx.(*ColumnChangeContext).dropped, localctx.(*ColumnChangeContext)._path)

				p.SetState(519)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(520)
				p.Match(SparkDDLRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
			{
				p.SetState(522)

				var _x = p.Path()

				localctx.(*ColumnChangeContext)._path = _x
			}
			localctx.(*ColumnChangeContext).dropped = append(localctx.(*ColumnChangeContext).dropped, localctx.(*ColumnChangeContext)._path)
			p.SetState(527)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(523)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(524)

					var _x = p.Path()

					localctx.(*ColumnChangeContext)._path = _x
				}
				localctx.(*ColumnChangeContext).dropped = append(localctx.(*ColumnChangeContext).dropped, localctx.(*ColumnChangeContext)._path)

				p.SetState(529)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case SparkDDLRENAME:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(532)
			p.Match(SparkDDLRENAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(533)
			p.Match(SparkDDLCOLUMN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(534)

			var _x = p.Path()

			localctx.(*ColumnChangeContext).renamed = _x
		}
		{
			p.SetState(535)
			p.Match(SparkDDLTO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(536)

			var _x = p.Name()

			localctx.(*ColumnChangeContext).newName = _x
		}

	case SparkDDLALTER, SparkDDLCHANGE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(538)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLALTER || _la == SparkDDLCHANGE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(540)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 73, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(539)
				p.Match(SparkDDLCOLUMN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		{
			p.SetState(542)

			var _x = p.AlteredColumn()

			localctx.(*ColumnChangeContext)._alteredColumn = _x
		}
		localctx.(*ColumnChangeContext).altered = append(localctx.(*ColumnChangeContext).altered, localctx.(*ColumnChangeContext)._alteredColumn)
		p.SetState(547)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SparkDDLCOMMA {
			{
				p.SetState(543)
				p.Match(SparkDDLCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(544)

				var _x = p.AlteredColumn()

				localctx.(*ColumnChangeContext)._alteredColumn = _x
			}
			localctx.(*ColumnChangeContext).altered = append(localctx.(*ColumnChangeContext).altered, localctx.(*ColumnChangeContext)._alteredColumn)

			p.SetState(549)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAddedColumnContext is an interface to support dynamic dispatch.
type IAddedColumnContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// GetDefinition returns the definition rule contexts.
	GetDefinition() IColumnContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// SetDefinition sets the definition rule contexts.
	SetDefinition(IColumnContext)

	// GetParents returns the parents rule context list.
	GetParents() []INameContext

	// SetParents sets the parents rule context list.
	SetParents([]INameContext)

	// Getter signatures
	Column() IColumnContext
	AllDOT() []antlr.TerminalNode
	DOT(i int) antlr.TerminalNode
	Place() IPlaceContext
	AllName() []INameContext
	Name(i int) INameContext

	// IsAddedColumnContext differentiates from other interfaces.
	IsAddedColumnContext()
}

type AddedColumnContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_name      INameContext
	parents    []INameContext
	definition IColumnContext
}

func NewEmptyAddedColumnContext() *AddedColumnContext {
	var p = new(AddedColumnContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_addedColumn
	return p
}

func InitEmptyAddedColumnContext(p *AddedColumnContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_addedColumn
}

func (*AddedColumnContext) IsAddedColumnContext() {}

func NewAddedColumnContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AddedColumnContext {
	var p = new(AddedColumnContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_addedColumn

	return p
}

func (s *AddedColumnContext) GetParser() antlr.Parser { return s.parser }

func (s *AddedColumnContext) Get_name() INameContext { return s._name }

func (s *AddedColumnContext) GetDefinition() IColumnContext { return s.definition }

func (s *AddedColumnContext) Set_name(v INameContext) { s._name = v }

func (s *AddedColumnContext) SetDefinition(v IColumnContext) { s.definition = v }

func (s *AddedColumnContext) GetParents() []INameContext { return s.parents }

func (s *AddedColumnContext) SetParents(v []INameContext) { s.parents = v }

func (s *AddedColumnContext) Column() IColumnContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IColumnContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IColumnContext)
}

func (s *AddedColumnContext) AllDOT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLDOT)
}

func (s *AddedColumnContext) DOT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLDOT, i)
}

func (s *AddedColumnContext) Place() IPlaceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPlaceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPlaceContext)
}

func (s *AddedColumnContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *AddedColumnContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AddedColumnContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AddedColumnContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) AddedColumn() (localctx IAddedColumnContext) {
	localctx = NewAddedColumnContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, SparkDDLRULE_addedColumn)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(557)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 76, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(552)

				var _x = p.Name()

				localctx.(*AddedColumnContext)._name = _x
			}
			localctx.(*AddedColumnContext).parents = append(localctx.(*AddedColumnContext).parents, localctx.(*AddedColumnContext)._name)
			{
				p.SetState(553)
				p.Match(SparkDDLDOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(559)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 76, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	{
		p.SetState(560)

		var _x = p.Column()

		localctx.(*AddedColumnContext).definition = _x
	}
	p.SetState(562)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SparkDDLAFTER || _la == SparkDDLFIRST {
		{
			p.SetState(561)
			p.Place()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAlteredColumnContext is an interface to support dynamic dispatch.
type IAlteredColumnContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetNullable returns the nullable token.
	GetNullable() antlr.Token

	// GetNoDefault returns the noDefault token.
	GetNoDefault() antlr.Token

	// SetNullable sets the nullable token.
	SetNullable(antlr.Token)

	// SetNoDefault sets the noDefault token.
	SetNoDefault(antlr.Token)

	// GetTarget returns the target rule contexts.
	GetTarget() IPathContext

	// GetKind returns the kind rule contexts.
	GetKind() IDataTypeContext

	// GetSet returns the set rule contexts.
	GetSet() IAttributeContext

	// GetDefinition returns the definition rule contexts.
	GetDefinition() IColumnContext

	// SetTarget sets the target rule contexts.
	SetTarget(IPathContext)

	// SetKind sets the kind rule contexts.
	SetKind(IDataTypeContext)

	// SetSet sets the set rule contexts.
	SetSet(IAttributeContext)

	// SetDefinition sets the definition rule contexts.
	SetDefinition(IColumnContext)

	// Getter signatures
	Path() IPathContext
	TYPE() antlr.TerminalNode
	DROP() antlr.TerminalNode
	Place() IPlaceContext
	DataType() IDataTypeContext
	Attribute() IAttributeContext
	Column() IColumnContext
	NOT() antlr.TerminalNode
	SET() antlr.TerminalNode
	NULL() antlr.TerminalNode
	DEFAULT() antlr.TerminalNode

	// IsAlteredColumnContext differentiates from other interfaces.
	IsAlteredColumnContext()
}

type AlteredColumnContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	target     IPathContext
	kind       IDataTypeContext
	set        IAttributeContext
	nullable   antlr.Token
	noDefault  antlr.Token
	definition IColumnContext
}

func NewEmptyAlteredColumnContext() *AlteredColumnContext {
	var p = new(AlteredColumnContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_alteredColumn
	return p
}

func InitEmptyAlteredColumnContext(p *AlteredColumnContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_alteredColumn
}

func (*AlteredColumnContext) IsAlteredColumnContext() {}

func NewAlteredColumnContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AlteredColumnContext {
	var p = new(AlteredColumnContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_alteredColumn

	return p
}

func (s *AlteredColumnContext) GetParser() antlr.Parser { return s.parser }

func (s *AlteredColumnContext) GetNullable() antlr.Token { return s.nullable }

func (s *AlteredColumnContext) GetNoDefault() antlr.Token { return s.noDefault }

func (s *AlteredColumnContext) SetNullable(v antlr.Token) { s.nullable = v }

func (s *AlteredColumnContext) SetNoDefault(v antlr.Token) { s.noDefault = v }

func (s *AlteredColumnContext) GetTarget() IPathContext { return s.target }

func (s *AlteredColumnContext) GetKind() IDataTypeContext { return s.kind }

func (s *AlteredColumnContext) GetSet() IAttributeContext { return s.set }

func (s *AlteredColumnContext) GetDefinition() IColumnContext { return s.definition }

func (s *AlteredColumnContext) SetTarget(v IPathContext) { s.target = v }

func (s *AlteredColumnContext) SetKind(v IDataTypeContext) { s.kind = v }

func (s *AlteredColumnContext) SetSet(v IAttributeContext) { s.set = v }

func (s *AlteredColumnContext) SetDefinition(v IColumnContext) { s.definition = v }

func (s *AlteredColumnContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *AlteredColumnContext) TYPE() antlr.TerminalNode {
	return s.GetToken(SparkDDLTYPE, 0)
}

func (s *AlteredColumnContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *AlteredColumnContext) Place() IPlaceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPlaceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPlaceContext)
}

func (s *AlteredColumnContext) DataType() IDataTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDataTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDataTypeContext)
}

func (s *AlteredColumnContext) Attribute() IAttributeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *AlteredColumnContext) Column() IColumnContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IColumnContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IColumnContext)
}

func (s *AlteredColumnContext) NOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, 0)
}

func (s *AlteredColumnContext) SET() antlr.TerminalNode {
	return s.GetToken(SparkDDLSET, 0)
}

func (s *AlteredColumnContext) NULL() antlr.TerminalNode {
	return s.GetToken(SparkDDLNULL, 0)
}

func (s *AlteredColumnContext) DEFAULT() antlr.TerminalNode {
	return s.GetToken(SparkDDLDEFAULT, 0)
}

func (s *AlteredColumnContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AlteredColumnContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) AlteredColumn() (localctx IAlteredColumnContext) {
	localctx = NewAlteredColumnContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, SparkDDLRULE_alteredColumn)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(564)

		var _x = p.Path()

		localctx.(*AlteredColumnContext).target = _x
	}
	p.SetState(582)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 81, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(565)
			p.Match(SparkDDLTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(566)

			var _x = p.DataType()

			localctx.(*AlteredColumnContext).kind = _x
		}

	case 2:
		p.SetState(568)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLSET {
			{
				p.SetState(567)
				p.Match(SparkDDLSET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(570)

			var _x = p.Attribute()

			localctx.(*AlteredColumnContext).set = _x
		}

	case 3:
		{
			p.SetState(571)
			p.Match(SparkDDLDROP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(575)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLNOT:
			{
				p.SetState(572)
				p.Match(SparkDDLNOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(573)

				var _m = p.Match(SparkDDLNULL)

				localctx.(*AlteredColumnContext).nullable = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLDEFAULT:
			{
				p.SetState(574)

				var _m = p.Match(SparkDDLDEFAULT)

				localctx.(*AlteredColumnContext).noDefault = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case 4:
		{
			p.SetState(577)
			p.Place()
		}

	case 5:
		{
			p.SetState(578)

			var _x = p.Column()

			localctx.(*AlteredColumnContext).definition = _x
		}
		p.SetState(580)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLAFTER || _la == SparkDDLFIRST {
			{
				p.SetState(579)
				p.Place()
			}

		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPlaceContext is an interface to support dynamic dispatch.
type IPlaceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FIRST() antlr.TerminalNode
	AFTER() antlr.TerminalNode
	Name() INameContext

	// IsPlaceContext differentiates from other interfaces.
	IsPlaceContext()
}

type PlaceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPlaceContext() *PlaceContext {
	var p = new(PlaceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_place
	return p
}

func InitEmptyPlaceContext(p *PlaceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_place
}

func (*PlaceContext) IsPlaceContext() {}

func NewPlaceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PlaceContext {
	var p = new(PlaceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_place

	return p
}

func (s *PlaceContext) GetParser() antlr.Parser { return s.parser }

func (s *PlaceContext) FIRST() antlr.TerminalNode {
	return s.GetToken(SparkDDLFIRST, 0)
}

func (s *PlaceContext) AFTER() antlr.TerminalNode {
	return s.GetToken(SparkDDLAFTER, 0)
}

func (s *PlaceContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PlaceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PlaceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Place() (localctx IPlaceContext) {
	localctx = NewPlaceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, SparkDDLRULE_place)
	p.SetState(587)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLFIRST:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(584)
			p.Match(SparkDDLFIRST)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLAFTER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(585)
			p.Match(SparkDDLAFTER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(586)
			p.Name()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IWriteOrderContext is an interface to support dynamic dispatch.
type IWriteOrderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_keyItem returns the _keyItem rule contexts.
	Get_keyItem() IKeyItemContext

	// Set_keyItem sets the _keyItem rule contexts.
	Set_keyItem(IKeyItemContext)

	// GetItems returns the items rule context list.
	GetItems() []IKeyItemContext

	// SetItems sets the items rule context list.
	SetItems([]IKeyItemContext)

	// Getter signatures
	UNORDERED() antlr.TerminalNode
	ORDERED() antlr.TerminalNode
	BY() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	LOCALLY() antlr.TerminalNode
	AllKeyItem() []IKeyItemContext
	KeyItem(i int) IKeyItemContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsWriteOrderContext differentiates from other interfaces.
	IsWriteOrderContext()
}

type WriteOrderContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	_keyItem IKeyItemContext
	items    []IKeyItemContext
}

func NewEmptyWriteOrderContext() *WriteOrderContext {
	var p = new(WriteOrderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_writeOrder
	return p
}

func InitEmptyWriteOrderContext(p *WriteOrderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_writeOrder
}

func (*WriteOrderContext) IsWriteOrderContext() {}

func NewWriteOrderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WriteOrderContext {
	var p = new(WriteOrderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_writeOrder

	return p
}

func (s *WriteOrderContext) GetParser() antlr.Parser { return s.parser }

func (s *WriteOrderContext) Get_keyItem() IKeyItemContext { return s._keyItem }

func (s *WriteOrderContext) Set_keyItem(v IKeyItemContext) { s._keyItem = v }

func (s *WriteOrderContext) GetItems() []IKeyItemContext { return s.items }

func (s *WriteOrderContext) SetItems(v []IKeyItemContext) { s.items = v }

func (s *WriteOrderContext) UNORDERED() antlr.TerminalNode {
	return s.GetToken(SparkDDLUNORDERED, 0)
}

func (s *WriteOrderContext) ORDERED() antlr.TerminalNode {
	return s.GetToken(SparkDDLORDERED, 0)
}

func (s *WriteOrderContext) BY() antlr.TerminalNode {
	return s.GetToken(SparkDDLBY, 0)
}

func (s *WriteOrderContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *WriteOrderContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *WriteOrderContext) LOCALLY() antlr.TerminalNode {
	return s.GetToken(SparkDDLLOCALLY, 0)
}

func (s *WriteOrderContext) AllKeyItem() []IKeyItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IKeyItemContext); ok {
			len++
		}
	}

	tst := make([]IKeyItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IKeyItemContext); ok {
			tst[i] = t.(IKeyItemContext)
			i++
		}
	}

	return tst
}

func (s *WriteOrderContext) KeyItem(i int) IKeyItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IKeyItemContext)
}

func (s *WriteOrderContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *WriteOrderContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *WriteOrderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WriteOrderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) WriteOrder() (localctx IWriteOrderContext) {
	localctx = NewWriteOrderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, SparkDDLRULE_writeOrder)
	var _la int

	p.SetState(616)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SparkDDLUNORDERED:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(589)
			p.Match(SparkDDLUNORDERED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SparkDDLLOCALLY, SparkDDLORDERED:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(591)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLLOCALLY {
			{
				p.SetState(590)
				p.Match(SparkDDLLOCALLY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(593)
			p.Match(SparkDDLORDERED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(594)
			p.Match(SparkDDLBY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(614)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 86, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(595)
				p.Match(SparkDDLLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(596)

				var _x = p.KeyItem()

				localctx.(*WriteOrderContext)._keyItem = _x
			}
			localctx.(*WriteOrderContext).items = append(localctx.(*WriteOrderContext).items, localctx.(*WriteOrderContext)._keyItem)
			p.SetState(601)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(597)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(598)

					var _x = p.KeyItem()

					localctx.(*WriteOrderContext)._keyItem = _x
				}
				localctx.(*WriteOrderContext).items = append(localctx.(*WriteOrderContext).items, localctx.(*WriteOrderContext)._keyItem)

				p.SetState(603)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(604)
				p.Match(SparkDDLRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case 2:
			{
				p.SetState(606)

				var _x = p.KeyItem()

				localctx.(*WriteOrderContext)._keyItem = _x
			}
			localctx.(*WriteOrderContext).items = append(localctx.(*WriteOrderContext).items, localctx.(*WriteOrderContext)._keyItem)
			p.SetState(611)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SparkDDLCOMMA {
				{
					p.SetState(607)
					p.Match(SparkDDLCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(608)

					var _x = p.KeyItem()

					localctx.(*WriteOrderContext)._keyItem = _x
				}
				localctx.(*WriteOrderContext).items = append(localctx.(*WriteOrderContext).items, localctx.(*WriteOrderContext)._keyItem)

				p.SetState(613)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IHarmlessChangeContext is an interface to support dynamic dispatch.
type IHarmlessChangeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PARTITION() antlr.TerminalNode
	Group() IGroupContext
	ADD() antlr.TerminalNode
	DROP() antlr.TerminalNode
	IF() antlr.TerminalNode
	NOT() antlr.TerminalNode
	EXISTS() antlr.TerminalNode
	SET() antlr.TerminalNode
	UNSET() antlr.TerminalNode
	LOCATION() antlr.TerminalNode
	SERDEPROPERTIES() antlr.TerminalNode
	TAGS() antlr.TerminalNode
	OWNER() antlr.TerminalNode
	RECOVER() antlr.TerminalNode
	BRANCH() antlr.TerminalNode
	TAG() antlr.TerminalNode
	CREATE() antlr.TerminalNode
	REPLACE() antlr.TerminalNode
	OR() antlr.TerminalNode
	IDENTIFIER() antlr.TerminalNode
	KEY() antlr.TerminalNode
	FEATURE() antlr.TerminalNode
	PRIMARY() antlr.TerminalNode
	FOREIGN() antlr.TerminalNode

	// IsHarmlessChangeContext differentiates from other interfaces.
	IsHarmlessChangeContext()
}

type HarmlessChangeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHarmlessChangeContext() *HarmlessChangeContext {
	var p = new(HarmlessChangeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_harmlessChange
	return p
}

func InitEmptyHarmlessChangeContext(p *HarmlessChangeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_harmlessChange
}

func (*HarmlessChangeContext) IsHarmlessChangeContext() {}

func NewHarmlessChangeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HarmlessChangeContext {
	var p = new(HarmlessChangeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_harmlessChange

	return p
}

func (s *HarmlessChangeContext) GetParser() antlr.Parser { return s.parser }

func (s *HarmlessChangeContext) PARTITION() antlr.TerminalNode {
	return s.GetToken(SparkDDLPARTITION, 0)
}

func (s *HarmlessChangeContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *HarmlessChangeContext) ADD() antlr.TerminalNode {
	return s.GetToken(SparkDDLADD, 0)
}

func (s *HarmlessChangeContext) DROP() antlr.TerminalNode {
	return s.GetToken(SparkDDLDROP, 0)
}

func (s *HarmlessChangeContext) IF() antlr.TerminalNode {
	return s.GetToken(SparkDDLIF, 0)
}

func (s *HarmlessChangeContext) NOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, 0)
}

func (s *HarmlessChangeContext) EXISTS() antlr.TerminalNode {
	return s.GetToken(SparkDDLEXISTS, 0)
}

func (s *HarmlessChangeContext) SET() antlr.TerminalNode {
	return s.GetToken(SparkDDLSET, 0)
}

func (s *HarmlessChangeContext) UNSET() antlr.TerminalNode {
	return s.GetToken(SparkDDLUNSET, 0)
}

func (s *HarmlessChangeContext) LOCATION() antlr.TerminalNode {
	return s.GetToken(SparkDDLLOCATION, 0)
}

func (s *HarmlessChangeContext) SERDEPROPERTIES() antlr.TerminalNode {
	return s.GetToken(SparkDDLSERDEPROPERTIES, 0)
}

func (s *HarmlessChangeContext) TAGS() antlr.TerminalNode {
	return s.GetToken(SparkDDLTAGS, 0)
}

func (s *HarmlessChangeContext) OWNER() antlr.TerminalNode {
	return s.GetToken(SparkDDLOWNER, 0)
}

func (s *HarmlessChangeContext) RECOVER() antlr.TerminalNode {
	return s.GetToken(SparkDDLRECOVER, 0)
}

func (s *HarmlessChangeContext) BRANCH() antlr.TerminalNode {
	return s.GetToken(SparkDDLBRANCH, 0)
}

func (s *HarmlessChangeContext) TAG() antlr.TerminalNode {
	return s.GetToken(SparkDDLTAG, 0)
}

func (s *HarmlessChangeContext) CREATE() antlr.TerminalNode {
	return s.GetToken(SparkDDLCREATE, 0)
}

func (s *HarmlessChangeContext) REPLACE() antlr.TerminalNode {
	return s.GetToken(SparkDDLREPLACE, 0)
}

func (s *HarmlessChangeContext) OR() antlr.TerminalNode {
	return s.GetToken(SparkDDLOR, 0)
}

func (s *HarmlessChangeContext) IDENTIFIER() antlr.TerminalNode {
	return s.GetToken(SparkDDLIDENTIFIER, 0)
}

func (s *HarmlessChangeContext) KEY() antlr.TerminalNode {
	return s.GetToken(SparkDDLKEY, 0)
}

func (s *HarmlessChangeContext) FEATURE() antlr.TerminalNode {
	return s.GetToken(SparkDDLFEATURE, 0)
}

func (s *HarmlessChangeContext) PRIMARY() antlr.TerminalNode {
	return s.GetToken(SparkDDLPRIMARY, 0)
}

func (s *HarmlessChangeContext) FOREIGN() antlr.TerminalNode {
	return s.GetToken(SparkDDLFOREIGN, 0)
}

func (s *HarmlessChangeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HarmlessChangeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) HarmlessChange() (localctx IHarmlessChangeContext) {
	localctx = NewHarmlessChangeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, SparkDDLRULE_harmlessChange)
	var _la int

	p.SetState(658)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 95, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(629)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case SparkDDLADD:
			{
				p.SetState(618)
				p.Match(SparkDDLADD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(622)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLIF {
				{
					p.SetState(619)
					p.Match(SparkDDLIF)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(620)
					p.Match(SparkDDLNOT)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(621)
					p.Match(SparkDDLEXISTS)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case SparkDDLDROP:
			{
				p.SetState(624)
				p.Match(SparkDDLDROP)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(627)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLIF {
				{
					p.SetState(625)
					p.Match(SparkDDLIF)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(626)
					p.Match(SparkDDLEXISTS)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case SparkDDLPARTITION:

		default:
		}
		{
			p.SetState(631)
			p.Match(SparkDDLPARTITION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(632)
			p.Group()
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(633)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLSET || _la == SparkDDLUNSET) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(634)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-59)) & ^0x3f) == 0 && ((int64(1)<<(_la-59))&1082130433) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(636)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SparkDDLSET {
			{
				p.SetState(635)
				p.Match(SparkDDLSET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(638)
			p.Match(SparkDDLOWNER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(639)
			p.Match(SparkDDLRECOVER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		p.EnterOuterAlt(localctx, 5)
		p.SetState(647)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLCREATE:
			{
				p.SetState(640)
				p.Match(SparkDDLCREATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(643)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SparkDDLOR {
				{
					p.SetState(641)
					p.Match(SparkDDLOR)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(642)
					p.Match(SparkDDLREPLACE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case SparkDDLREPLACE:
			{
				p.SetState(645)
				p.Match(SparkDDLREPLACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLDROP:
			{
				p.SetState(646)
				p.Match(SparkDDLDROP)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(649)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLBRANCH || _la == SparkDDLTAG) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 6:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(650)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SparkDDLDROP || _la == SparkDDLSET) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(651)
			p.Match(SparkDDLIDENTIFIER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(652)
			p.Match(SparkDDLDROP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(656)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLFOREIGN, SparkDDLPRIMARY:
			{
				p.SetState(653)
				_la = p.GetTokenStream().LA(1)

				if !(_la == SparkDDLFOREIGN || _la == SparkDDLPRIMARY) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(654)
				p.Match(SparkDDLKEY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SparkDDLFEATURE:
			{
				p.SetState(655)
				p.Match(SparkDDLFEATURE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllGroup() []IGroupContext
	Group(i int) IGroupContext
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	AllCOMMENT() []antlr.TerminalNode
	COMMENT(i int) antlr.TerminalNode
	AllDEFAULT() []antlr.TerminalNode
	DEFAULT(i int) antlr.TerminalNode
	AllGENERATED() []antlr.TerminalNode
	GENERATED(i int) antlr.TerminalNode
	AllFIRST() []antlr.TerminalNode
	FIRST(i int) antlr.TerminalNode
	AllAFTER() []antlr.TerminalNode
	AFTER(i int) antlr.TerminalNode

	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *ExpressionContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLLPAREN)
}

func (s *ExpressionContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, i)
}

func (s *ExpressionContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLRPAREN)
}

func (s *ExpressionContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, i)
}

func (s *ExpressionContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMA)
}

func (s *ExpressionContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, i)
}

func (s *ExpressionContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLNOT)
}

func (s *ExpressionContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLNOT, i)
}

func (s *ExpressionContext) AllCOMMENT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLCOMMENT)
}

func (s *ExpressionContext) COMMENT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMENT, i)
}

func (s *ExpressionContext) AllDEFAULT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLDEFAULT)
}

func (s *ExpressionContext) DEFAULT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLDEFAULT, i)
}

func (s *ExpressionContext) AllGENERATED() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLGENERATED)
}

func (s *ExpressionContext) GENERATED(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLGENERATED, i)
}

func (s *ExpressionContext) AllFIRST() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLFIRST)
}

func (s *ExpressionContext) FIRST(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLFIRST, i)
}

func (s *ExpressionContext) AllAFTER() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLAFTER)
}

func (s *ExpressionContext) AFTER(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLAFTER, i)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, SparkDDLRULE_expression)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(662)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = 1
	for ok := true; ok; ok = _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		switch _alt {
		case 1:
			p.SetState(662)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case SparkDDLLPAREN:
				{
					p.SetState(660)
					p.Group()
				}

			case SparkDDLDOT, SparkDDLEQ, SparkDDLLT, SparkDDLGT, SparkDDLSYMBOL, SparkDDLSTRING, SparkDDLNUMBER, SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
				{
					p.SetState(661)
					_la = p.GetTokenStream().LA(1)

					if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4612319620592844814) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(664)
		p.GetErrorHandler().Sync(p)
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 97, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllGroup() []IGroupContext
	Group(i int) IGroupContext

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLLPAREN)
}

func (s *GroupContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, i)
}

func (s *GroupContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLRPAREN)
}

func (s *GroupContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, i)
}

func (s *GroupContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, SparkDDLRULE_group)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(666)
		p.Match(SparkDDLLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(671)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&68719476735) != 0) {
		p.SetState(669)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLLPAREN:
			{
				p.SetState(667)
				p.Group()
			}

		case SparkDDLCOMMA, SparkDDLDOT, SparkDDLEQ, SparkDDLLT, SparkDDLGT, SparkDDLSYMBOL, SparkDDLSTRING, SparkDDLNUMBER, SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
			{
				p.SetState(668)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == SparkDDLLPAREN || _la == SparkDDLRPAREN {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(673)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(674)
		p.Match(SparkDDLRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IRestContext is an interface to support dynamic dispatch.
type IRestContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllGroup() []IGroupContext
	Group(i int) IGroupContext
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode

	// IsRestContext differentiates from other interfaces.
	IsRestContext()
}

type RestContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRestContext() *RestContext {
	var p = new(RestContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_rest
	return p
}

func InitEmptyRestContext(p *RestContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_rest
}

func (*RestContext) IsRestContext() {}

func NewRestContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RestContext {
	var p = new(RestContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_rest

	return p
}

func (s *RestContext) GetParser() antlr.Parser { return s.parser }

func (s *RestContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *RestContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *RestContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLLPAREN)
}

func (s *RestContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, i)
}

func (s *RestContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLRPAREN)
}

func (s *RestContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, i)
}

func (s *RestContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RestContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Rest() (localctx IRestContext) {
	localctx = NewRestContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, SparkDDLRULE_rest)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(680)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&68719476735) != 0) {
		p.SetState(678)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SparkDDLLPAREN:
			{
				p.SetState(676)
				p.Group()
			}

		case SparkDDLCOMMA, SparkDDLDOT, SparkDDLEQ, SparkDDLLT, SparkDDLGT, SparkDDLSYMBOL, SparkDDLSTRING, SparkDDLNUMBER, SparkDDLQUOTED, SparkDDLWORD, SparkDDLADD, SparkDDLAFTER, SparkDDLALTER, SparkDDLALWAYS, SparkDDLAS, SparkDDLAUTO, SparkDDLBRANCH, SparkDDLBUCKETS, SparkDDLBY, SparkDDLCASCADE, SparkDDLCATALOG, SparkDDLCHANGE, SparkDDLCHECK, SparkDDLCLONE, SparkDDLCLUSTER, SparkDDLCLUSTERED, SparkDDLCOLLATE, SparkDDLCOLLATION, SparkDDLCOLUMN, SparkDDLCOLUMNS, SparkDDLCOMMENT, SparkDDLCONSTRAINT, SparkDDLCREATE, SparkDDLDATABASE, SparkDDLDEEP, SparkDDLDEFAULT, SparkDDLDELIMITED, SparkDDLDISTRIBUTED, SparkDDLDROP, SparkDDLEXISTS, SparkDDLEXTERNAL, SparkDDLFEATURE, SparkDDLFIELD, SparkDDLFIRST, SparkDDLFOREIGN, SparkDDLFORMAT, SparkDDLGENERATED, SparkDDLIDENTIFIER, SparkDDLIDENTITY, SparkDDLIF, SparkDDLINPUTFORMAT, SparkDDLINTERVAL, SparkDDLINTO, SparkDDLKEY, SparkDDLLIKE, SparkDDLLOCALLY, SparkDDLLOCATION, SparkDDLNAMESPACE, SparkDDLNONE, SparkDDLNOT, SparkDDLNULL, SparkDDLOPTIONS, SparkDDLOR, SparkDDLORDERED, SparkDDLOUTPUTFORMAT, SparkDDLOWNER, SparkDDLPARTITION, SparkDDLPARTITIONED, SparkDDLPRIMARY, SparkDDLPURGE, SparkDDLRECOVER, SparkDDLREFERENCES, SparkDDLRENAME, SparkDDLREPLACE, SparkDDLRESTRICT, SparkDDLROW, SparkDDLSCHEMA, SparkDDLSELECT, SparkDDLSERDE, SparkDDLSERDEPROPERTIES, SparkDDLSET, SparkDDLSHALLOW, SparkDDLSORTED, SparkDDLSTORED, SparkDDLTABLE, SparkDDLTAG, SparkDDLTAGS, SparkDDLTBLPROPERTIES, SparkDDLTO, SparkDDLTYPE, SparkDDLUNIQUE, SparkDDLUNORDERED, SparkDDLUNSET, SparkDDLUSE, SparkDDLUSING, SparkDDLWITH, SparkDDLWRITE:
			{
				p.SetState(677)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == SparkDDLLPAREN || _la == SparkDDLRPAREN {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(682)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITextContext is an interface to support dynamic dispatch.
type ITextContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode

	// IsTextContext differentiates from other interfaces.
	IsTextContext()
}

type TextContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTextContext() *TextContext {
	var p = new(TextContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_text
	return p
}

func InitEmptyTextContext(p *TextContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_text
}

func (*TextContext) IsTextContext() {}

func NewTextContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TextContext {
	var p = new(TextContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_text

	return p
}

func (s *TextContext) GetParser() antlr.Parser { return s.parser }

func (s *TextContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLSTRING)
}

func (s *TextContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLSTRING, i)
}

func (s *TextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TextContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Text() (localctx ITextContext) {
	localctx = NewTextContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, SparkDDLRULE_text)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(684)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == SparkDDLSTRING {
		{
			p.SetState(683)
			p.Match(SparkDDLSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(686)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetParts returns the parts rule context list.
	GetParts() []INameContext

	// SetParts sets the parts rule context list.
	SetParts([]INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	AllDOT() []antlr.TerminalNode
	DOT(i int) antlr.TerminalNode

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_name  INameContext
	parts  []INameContext
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) Get_name() INameContext { return s._name }

func (s *PathContext) Set_name(v INameContext) { s._name = v }

func (s *PathContext) GetParts() []INameContext { return s.parts }

func (s *PathContext) SetParts(v []INameContext) { s.parts = v }

func (s *PathContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PathContext) AllDOT() []antlr.TerminalNode {
	return s.GetTokens(SparkDDLDOT)
}

func (s *PathContext) DOT(i int) antlr.TerminalNode {
	return s.GetToken(SparkDDLDOT, i)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, SparkDDLRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(688)

		var _x = p.Name()

		localctx.(*PathContext)._name = _x
	}
	localctx.(*PathContext).parts = append(localctx.(*PathContext).parts, localctx.(*PathContext)._name)
	p.SetState(693)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SparkDDLDOT {
		{
			p.SetState(689)
			p.Match(SparkDDLDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(690)

			var _x = p.Name()

			localctx.(*PathContext)._name = _x
		}
		localctx.(*PathContext).parts = append(localctx.(*PathContext).parts, localctx.(*PathContext)._name)

		p.SetState(695)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	COMMA() antlr.TerminalNode
	DOT() antlr.TerminalNode
	EQ() antlr.TerminalNode
	LT() antlr.TerminalNode
	GT() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	STRING() antlr.TerminalNode
	NUMBER() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SparkDDLRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SparkDDLRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLLPAREN, 0)
}

func (s *NameContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(SparkDDLRPAREN, 0)
}

func (s *NameContext) COMMA() antlr.TerminalNode {
	return s.GetToken(SparkDDLCOMMA, 0)
}

func (s *NameContext) DOT() antlr.TerminalNode {
	return s.GetToken(SparkDDLDOT, 0)
}

func (s *NameContext) EQ() antlr.TerminalNode {
	return s.GetToken(SparkDDLEQ, 0)
}

func (s *NameContext) LT() antlr.TerminalNode {
	return s.GetToken(SparkDDLLT, 0)
}

func (s *NameContext) GT() antlr.TerminalNode {
	return s.GetToken(SparkDDLGT, 0)
}

func (s *NameContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(SparkDDLSYMBOL, 0)
}

func (s *NameContext) STRING() antlr.TerminalNode {
	return s.GetToken(SparkDDLSTRING, 0)
}

func (s *NameContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SparkDDLNUMBER, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SparkDDL) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, SparkDDLRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(696)
		_la = p.GetTokenStream().LA(1)

		if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2046) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}
