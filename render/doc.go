// Package render turns a deck from package design into files to print.
//
// Package press runs all of it as one job. The work has four steps, each of which leaves its input unchanged:
//
//   - [Icons], [Numbers], and [List] with [NewSymbols] give symbols.
//   - [Arrange] places them on cards; [DrawGraph] draws the cards of a graph deck.
//   - [Impose] lays the cards out on pages.
//   - [Document.WritePDF] and the methods of [Page] write the files.
//
// In options, zero means zero: a Gap of 0 is no gap. Start from
// [DefaultCardOptions] and [DefaultPageOptions] and change what you need.
// On one kind of processor, the same input always gives the same bytes.
package render
