#include "go_asm.h"
#include "textflag.h"

DATA factors<>+0(SB)/4, $const_lowFactor
DATA factors<>+4(SB)/4, $const_highFactor
GLOBL factors<>(SB), RODATA|NOPTR, $8

// FOUR_WORDS loads the filter's words at four slots into each half of a register. It is quicker than VPGATHERDD.
#define FOUR_WORDS(slots, words) \
	VMOVQ        slots, R8           \
	VPEXTRQ      $1, slots, R9       \
	MOVL         R8, R10             \
	MOVL         R9, R11             \
	SHRQ         $32, R8             \
	SHRQ         $32, R9             \
	VPBROADCASTD (DI)(R10*4), Y6     \
	VPBROADCASTD (DI)(R8*4), Y7      \
	VPBROADCASTD (DI)(R11*4), Y8     \
	VPBROADCASTD (DI)(R9*4), Y9      \
	VPBLENDD     $0x22, Y7, Y6, Y6   \
	VPBLENDD     $0x88, Y9, Y8, Y8   \
	VPBLENDD     $0xcc, Y8, Y6, words

// func testVector(b *bloom, text, passed []byte)
TEXT ·testVector(SB), NOSPLIT, $0-56
	MOVQ b+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ passed_base+32(FP), BX
	MOVQ passed_len+40(FP), CX
	VPBROADCASTD factors<>+0(SB), Y0
	VPBROADCASTD factors<>+4(SB), Y1

group:
	VPMULLD (SI), Y0, Y2               // low
	VPMULLD 4(SI), Y1, Y3              // high
	VPSUBD  Y3, Y2, Y4                 // mask
	VPADDD  Y3, Y2, Y2
	VPSRLD  $(32-const_bloomBits), Y2, Y2 // slot

	VEXTRACTI128 $1, Y2, X3
	FOUR_WORDS(X2, Y5)
	FOUR_WORDS(X3, Y3)
	VPBLENDD $0x0f, Y5, Y3, Y3         // b[slot]

	VPAND     Y4, Y3, Y3
	VPCMPEQD  Y4, Y3, Y3
	VMOVMSKPS Y3, AX
	MOVB      AX, (BX)

	ADDQ $const_groupStride, SI
	INCQ BX
	DECQ CX
	JNZ  group

	VZEROUPPER
	RET
