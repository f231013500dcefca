#include "go_asm.h"
#include "textflag.h"

DATA lowHalf<>+0(SB)/1, $0x0f
GLOBL lowHalf<>(SB), RODATA|NOPTR, $1

// ALLOWING sets each byte of words to the words that allow the byte at that distance from an address.
#define ALLOWING(address, lows, highs, words) \
	VMOVDQU address, words     \
	VPSRLW  $4, words, Y10     \
	VPAND   Y6, Y10, Y10       \
	VPAND   Y6, words, words   \
	VPSHUFB Y10, highs, Y10    \
	VPSHUFB words, lows, words \
	VPAND   Y10, words, words

// FIND adds to Y7 the words whose triple starts in the 32 bytes at an address.
#define FIND(address) \
	ALLOWING(0(address), Y0, Y1, Y8) \
	ALLOWING(1(address), Y2, Y3, Y9) \
	VPAND Y9, Y8, Y8                 \
	ALLOWING(2(address), Y4, Y5, Y9) \
	VPAND Y9, Y8, Y8                 \
	VPOR  Y8, Y7, Y7

// func triplesVector(t *triples, text []byte) bool
TEXT ·triplesVector(SB), NOSPLIT, $0-33
	MOVQ t+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), DX
	LEAQ -const_shortestTripleText(SI)(DX*1), DX // the last address that may be read from

	VBROADCASTI128 0(DI), Y0
	VBROADCASTI128 16(DI), Y1
	VBROADCASTI128 32(DI), Y2
	VBROADCASTI128 48(DI), Y3
	VBROADCASTI128 64(DI), Y4
	VBROADCASTI128 80(DI), Y5
	VPBROADCASTB   lowHalf<>(SB), Y6
	VPXOR          Y7, Y7, Y7

vector:
	FIND(SI)
	ADDQ $32, SI
	CMPQ SI, DX
	JCS  vector

	FIND(DX)                     // It may overlap those before it, which does no harm.
	VPTEST Y7, Y7
	SETNE  ret+32(FP)
	VZEROUPPER
	RET
