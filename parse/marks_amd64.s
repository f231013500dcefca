#include "go_asm.h"
#include "textflag.h"

DATA bytes<>+0(SB)/1, $0x0f
DATA bytes<>+1(SB)/1, $0x20
GLOBL bytes<>(SB), RODATA|NOPTR, $2

// MARK adds the marks of the bytes in a register to X4. It changes that register and X7.
#define MARK(bytes) \
	VPSRLW  $4, bytes, X7     \
	VPAND   X2, X7, X7        \
	VPAND   X2, bytes, bytes  \
	VPSHUFB X7, X1, X7        \
	VPSHUFB bytes, X0, bytes  \
	VPAND   X7, bytes, bytes  \
	VPOR    bytes, X4, X4

// PAIR marks the sixteen bytes at an address, and notes in X5 those that are spaces before a space.
// It leaves the sixteen bytes from the next address in X8.
#define PAIR(address) \
	VMOVDQU  (address), X6  \
	VMOVDQU  1(address), X8 \
	VPCMPEQB X3, X6, X7     \
	VPCMPEQB X3, X8, X9     \
	VPAND    X7, X9, X9     \
	VPOR     X9, X5, X5     \
	MARK(X6)

// func marksVector(table *[2][16]marks, b []byte) marks
TEXT ·marksVector(SB), NOSPLIT, $0-33
	MOVQ table+0(FP), DI
	MOVQ b_base+8(FP), SI
	MOVQ b_len+16(FP), DX
	LEAQ -const_shortestVectorText(SI)(DX*1), DX // the last address that may be read from

	VMOVDQU      (DI), X0
	VMOVDQU      16(DI), X1
	VPBROADCASTB bytes<>+0(SB), X2
	VPBROADCASTB bytes<>+1(SB), X3
	VPXOR        X4, X4, X4
	VPXOR        X5, X5, X5

sixteen:
	PAIR(SI)
	ADDQ $16, SI
	CMPQ SI, DX
	JCS  sixteen

	PAIR(DX)                     // It may overlap those before it, which does no harm.
	MARK(X8)

	VPSRLDQ $8, X4, X6           // Fold the sixteen sets into one.
	VPOR    X6, X4, X4
	VMOVQ   X4, AX
	MOVQ    AX, BX
	SHRQ    $32, BX
	ORL     BX, AX
	MOVL    AX, BX
	SHRL    $16, BX
	ORL     BX, AX
	MOVL    AX, BX
	SHRL    $8, BX
	ORL     BX, AX

	VPMOVMSKB X5, BX
	NEGL      BX                 // sets the carry if there was a pair
	SBBL      BX, BX
	ANDL      $const_twoSpacesMark, BX
	ORL       BX, AX
	MOVB      AX, ret+32(FP)
	RET
