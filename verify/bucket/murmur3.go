// Package bucket computes the bucket that Spark or Iceberg gives a key. Both use Murmur3 x86 32-bit, but they feed it
// differently, and Spark departs from it for the last bytes of a string.
package bucket

import (
	"encoding/binary"
	"math/bits"
)

func scramble(block uint32) uint32 { return bits.RotateLeft32(block*0xcc9e2d51, 15) * 0x1b873593 }

func mix(hash, block uint32) uint32 {
	return bits.RotateLeft32(hash^scramble(block), 13)*5 + 0xe6546b64
}

func finish(hash, length uint32) uint32 {
	hash ^= length
	hash = (hash ^ hash>>16) * 0x85ebca6b
	hash = (hash ^ hash>>13) * 0xc2b2ae35
	return hash ^ hash>>16
}

// mixBlocks mixes in every whole block of four bytes, and returns the bytes left over.
func mixBlocks(hash uint32, data []byte) (uint32, []byte) {
	for ; len(data) >= 4; data = data[4:] {
		hash = mix(hash, binary.LittleEndian.Uint32(data))
	}
	return hash, data
}

func hashInt(seed uint32, value int32) uint32 { return finish(mix(seed, uint32(value)), 4) }

func hashLong(seed uint32, value int64) uint32 {
	return finish(mix(mix(seed, uint32(value)), uint32(value>>32)), 8)
}

// shortest drops the bytes of a big-endian two's complement number that only repeat its sign, as Java's BigInteger does.
func shortest(number []byte) []byte {
	for len(number) > 1 && (number[0] == 0 && number[1] < 0x80 || number[0] == 0xff && number[1] >= 0x80) {
		number = number[1:]
	}
	return number
}
