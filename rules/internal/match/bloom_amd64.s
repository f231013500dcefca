#include "go_asm.h"
#include "textflag.h"

DATA factors<>+0(SB)/4, $const_lowFactor
DATA factors<>+4(SB)/4, $const_highFactor
GLOBL factors<>(SB), RODATA|NOPTR, $8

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

	VPCMPEQD   Y5, Y5, Y5
	VPXOR      Y3, Y3, Y3
	VPGATHERDD Y5, (DI)(Y2*4), Y3      // b[slot]
	VPAND      Y4, Y3, Y3
	VPCMPEQD   Y4, Y3, Y3
	VMOVMSKPS  Y3, AX
	MOVB       AX, (BX)

	ADDQ $const_groupStride, SI
	INCQ BX
	DECQ CX
	JNZ  group

	VZEROUPPER
	RET
