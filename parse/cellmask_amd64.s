#include "go_asm.h"
#include "textflag.h"

DATA lowHalf<>+0(SB)/1, $0x0f
GLOBL lowHalf<>(SB), RODATA|NOPTR, $1

// MASK sets a bit of a register for each of the 32 bytes at an address that is no separator.
#define MASK(address, mask) \
	VMOVDQU   address, Y4 \
	VPSRLW    $4, Y4, Y5  \
	VPAND     Y2, Y5, Y5  \
	VPAND     Y2, Y4, Y4  \
	VPSHUFB   Y5, Y1, Y5  \
	VPSHUFB   Y4, Y0, Y4  \
	VPAND     Y5, Y4, Y4  \
	VPCMPEQB  Y3, Y4, Y4  \
	VPMOVMSKB Y4, mask

// func cellMaskVector(table *[2][16]byte, text []byte) uint64
TEXT ·cellMaskVector(SB), NOSPLIT, $0-40
	MOVQ table+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	SUBQ $const_shortestMaskedVector, CX // where the last 32 bytes start

	VBROADCASTI128 0(DI), Y0
	VBROADCASTI128 16(DI), Y1
	VPBROADCASTB   lowHalf<>(SB), Y2
	VPXOR          Y3, Y3, Y3

	MASK((SI), AX)
	MASK((SI)(CX*1), BX)
	SHLQ CX, BX                          // They may overlap the first, which does no harm.
	ORQ  BX, AX
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET
