package write

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A runZip makes a zlib stream of filtered rows. Those of flat art are runs
// between short stretches of noise, so it looks only for runs, of one byte or of
// one pixel. That takes a fraction of the time of compress/zlib.
type runZip struct {
	out    bitWriter
	pixel  int     // bytes, and at least 2
	tokens []token // of the block that is not yet written
	counts [symbols]int
	a, b   uint64 // the sums of Adler-32
}

// A token is one of deflate's symbols, and for a run the bits that follow it.
type token struct {
	symbol       uint16
	extra, width uint8
}

const (
	symbols, endOfBlock     = 286, 256
	shortestRun, longestRun = 4, 258
	adlerModulus            = 65521
	blockTokens             = 1 << 15
)

// start begins a stream, and keeps the room of the one before.
func (z *runZip) start(c channels) {
	*z = runZip{out: bitWriter{bytes: append(z.out.bytes[:0], 0x78, 0x01)}, pixel: max(2, int(c)), tokens: z.tokens[:0], a: 1}
}

func (z *runZip) write(row []byte) {
	if len(z.tokens) >= blockTokens {
		z.writeBlock(0)
	}
	for at := 0; at < len(row); {
		run, far := 0, uint8(0)
		if at >= z.pixel && at+shortestRun <= len(row) {
			switch next := [shortestRun]byte(row[at:]); next {
			case [shortestRun]byte(row[at-1:]):
				run = sharedLength(row[at:], row[at-1:])
			case [shortestRun]byte(row[at-z.pixel:]):
				run, far = sharedLength(row[at:], row[at-z.pixel:]), 1
			}
		}
		if run == 0 {
			z.add(token{symbol: uint16(row[at])})
			run = 1
		} else {
			z.add(runToken(run, far))
		}
		if far == 0 {
			n, value := uint64(run), uint64(row[at])
			z.a, z.b = z.a+n*value, z.b+n*z.a+n*(n+1)/2*value
		} else {
			for _, value := range row[at : at+run] {
				z.a += uint64(value)
				z.b += z.a
			}
		}
		at += run
	}
	z.a, z.b = z.a%adlerModulus, z.b%adlerModulus
}

func (z *runZip) add(t token) {
	z.tokens = append(z.tokens, t)
	z.counts[t.symbol]++
}

// sharedLength counts the bytes with which both begin, up to the longest run. earlier is the longer.
func sharedLength(row, earlier []byte) (n int) {
	row = row[:min(len(row), longestRun)]
	for ; n+8 <= len(row); n += 8 {
		if differ := binary.LittleEndian.Uint64(row[n:n+8]) ^ binary.LittleEndian.Uint64(earlier[n:n+8]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(row) && row[n] == earlier[n] {
		n++
	}
	return n
}

// runToken follows section 3.2.5 of RFC 1951. The two distances have codes of one bit, which is far.
func runToken(length int, far uint8) token {
	if length == longestRun {
		return token{symbols - 1, far, 1}
	}
	length -= 3
	width := max(0, bits.Len(uint(length))-3)
	return token{uint16(endOfBlock + 1 + 4*width + length>>width), uint8(length)&(1<<width-1) | far<<width, uint8(width + 1)}
}

// close returns the stream, which must have a row.
func (z *runZip) close() []byte {
	z.writeBlock(1)
	return slices.Concat(z.out.flushed(), binary.BigEndian.AppendUint32(nil, uint32(z.b<<16|z.a)))
}

func (z *runZip) writeBlock(last uint64) {
	z.add(token{symbol: endOfBlock})
	out, lengths := &z.out, codeLengths(z.counts)
	out.put(0b100|last, 3) // it has codes of its own
	out.put(symbols-257, 5)
	out.put(uint64(z.pixel-1), 5)
	// The lengths 0 to 15 take four bits each, and the three codes for repeats are not used.
	out.put(19-4, 4)
	out.put(0, 3*3)
	for range 16 {
		out.put(4, 3)
	}
	distances := make([]uint8, z.pixel)
	distances[0], distances[z.pixel-1] = 1, 1
	for _, length := range slices.Concat(lengths[:], distances) {
		out.put(uint64(bits.Reverse8(length)>>4), 4)
	}
	codes := codesOf(lengths)
	for _, t := range z.tokens {
		length := lengths[t.symbol]
		out.put(uint64(codes[t.symbol])|uint64(t.extra)<<(length&63), length+t.width)
	}
	z.tokens, z.counts = z.tokens[:0], [symbols]int{}
}

// A bitWriter fills bytes from their lowest bit.
type bitWriter struct {
	bytes   []byte
	pending uint64
	count   uint8
}

func (w *bitWriter) put(value uint64, width uint8) {
	w.pending |= value << (w.count & 63)
	if w.count += width; w.count >= 32 {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))
		w.pending, w.count = w.pending>>32, w.count-32
	}
}

func (w *bitWriter) flushed() []byte {
	return binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))[:len(w.bytes)+int(w.count+7)/8]
}

const longestCode = 15

// codeLengths is Huffman's method, for at least two symbols in use. Where a code
// comes out too long, it tries again with the counts closer together.
func codeLengths(counts [symbols]int) (lengths [symbols]uint8) {
	type node struct{ count, symbol, parent, depth int }
	nodes := make([]node, 0, 2*symbols)
	for symbol, count := range counts {
		if count > 0 {
			nodes = append(nodes, node{count: count, symbol: symbol})
		}
	}
	slices.SortStableFunc(nodes, func(a, b node) int { return a.count - b.count })
	// The leaves are in order, and so are the branches that follow them.
	leaves := len(nodes)
	for leaf, branch := 0, leaves; len(nodes) < 2*leaves-1; {
		count := 0
		for range 2 {
			lightest := &branch
			if leaf < leaves && (branch == len(nodes) || nodes[leaf].count <= nodes[branch].count) {
				lightest = &leaf
			}
			count, nodes[*lightest].parent = count+nodes[*lightest].count, len(nodes)
			*lightest++
		}
		nodes = append(nodes, node{count: count})
	}
	for i := len(nodes) - 2; i >= 0; i-- {
		nodes[i].depth = nodes[nodes[i].parent].depth + 1
	}
	if nodes[0].depth > longestCode {
		for symbol, count := range counts {
			counts[symbol] = (count + 3) / 4
		}
		return codeLengths(counts)
	}
	for _, leaf := range nodes[:leaves] {
		lengths[leaf.symbol] = uint8(leaf.depth)
	}
	return lengths
}

// codesOf gives the canonical codes, with their first bit lowest.
func codesOf(lengths [symbols]uint8) (codes [symbols]uint16) {
	next := uint16(0)
	for length := uint8(1); length <= longestCode; length, next = length+1, 2*next {
		for symbol, l := range lengths {
			if l == length {
				codes[symbol], next = bits.Reverse16(next)>>(16-length), next+1
			}
		}
	}
	return codes
}
