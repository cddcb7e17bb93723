// truth MODULE PLAIN: the true types in IR compiled with -g, as tab-separated lines.
//
//   slot   function  argN|return  class  bytes  depth  pointee-class  pointee-bytes  struct
//   field  struct  offset  bytes  class  group
//
// A class is signed, unsigned, integer (enum, bool or plain char, whose sign the source does not
// choose), float, pointer, struct, function, void or bits (a bit field). The pointee is what lies
// below all pointer levels. Structs are flattened to scalars. A field that the program accesses has
// a group other than -1; an array or a union is one group. PLAIN is the same program at -O0, whose
// getelementptrs name every member that the source names.
//
// Functions whose IR signature no longer lines up with the source's are left out.
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"
#include <map>
#include <set>

using namespace llvm;

// Members that the source names, by the name of their struct and their offset.
static std::set<std::pair<std::string, uint64_t>> Named;
// The name that clang gives a struct that has only a typedef.
static std::map<const DIType *, std::string> TypedefNames;
static std::map<const DIType *, int> StructNumbers;

static bool isPointer(const DIType *T) { return T && T->getTag() == dwarf::DW_TAG_pointer_type; }

static const DIType *withoutAliases(const DIType *T) {
  while (isa_and_nonnull<DIDerivedType>(T) && !isPointer(T))
    T = cast<DIDerivedType>(T)->getBaseType();
  return T;
}

static StringRef classOf(const DIType *T) {
  if (!T || T->isForwardDecl())
    return "void";
  switch (T->getTag()) {
  case dwarf::DW_TAG_pointer_type: return "pointer";
  case dwarf::DW_TAG_subroutine_type: return "function";
  case dwarf::DW_TAG_enumeration_type: return "integer";
  case dwarf::DW_TAG_base_type: break;
  default: return "struct";
  }
  switch (T->getName() == "char" ? 0 : cast<DIBasicType>(T)->getEncoding()) {
  case dwarf::DW_ATE_signed:
  case dwarf::DW_ATE_signed_char: return "signed";
  case dwarf::DW_ATE_unsigned:
  case dwarf::DW_ATE_unsigned_char: return "unsigned";
  case dwarf::DW_ATE_float: return "float";
  default: return "integer";
  }
}

static void noteMembers(const Value *V, const DataLayout &Layout) {
  auto *Gep = dyn_cast<GEPOperator>(V);
  if (!Gep)
    return;
  for (auto Step = gep_type_begin(Gep); Step != gep_type_end(Gep); ++Step)
    if (StructType *S = Step.getStructTypeOrNull(); S && S->hasName())
      Named.emplace(S->getName().split('.').second.split('.').first.str(),
                    Layout.getStructLayout(S)->getElementOffset(cast<ConstantInt>(Step.getOperand())->getZExtValue()));
}

// Group is -1 for what is never accessed; Fixed keeps it for everything below an array or union.
static void flatten(int Struct, const DIType *T, int64_t Offset, int64_t Group, bool Fixed) {
  T = withoutAliases(T);
  if (classOf(T) != "struct") {
    outs() << "field\t" << Struct << '\t' << Offset << '\t' << (T ? T->getSizeInBits() / 8 : 0) << '\t' << classOf(T) << '\t'
           << (Fixed || Group < 0 ? Group : Offset) << '\n';
    return;
  }
  auto *Record = cast<DICompositeType>(T);
  if (Group >= 0 && !Fixed && T->getTag() != dwarf::DW_TAG_structure_type)
    Group = Offset, Fixed = true;
  if (T->getTag() == dwarf::DW_TAG_array_type) {
    int64_t Step = withoutAliases(Record->getBaseType())->getSizeInBits() / 8, Size = T->getSizeInBits() / 8;
    for (int64_t I = 0; Step && I < 1024 && (I * Step < Size || Size == 0); ++I)
      flatten(Struct, Record->getBaseType(), Offset + I * Step, Group, true);
    return;
  }
  std::string Name = T->getName().empty() ? TypedefNames[T] : T->getName().str();
  for (const DINode *Node : Record->getElements()) {
    auto *Member = cast<DIDerivedType>(Node);
    int64_t Start = Member->getOffsetInBits() / 8;
    if (Member->isBitField())
      outs() << "field\t" << Struct << '\t' << Offset + cast<ConstantInt>(Member->getStorageOffsetInBits())->getZExtValue() / 8
             << "\t0\tbits\t-1\n";
    else
      flatten(Struct, Member->getBaseType(), Offset + Start, Fixed || Name.empty() || Named.count({Name, Start}) ? Group : -1, Fixed);
  }
}

static int structNumber(const DIType *T) {
  if (classOf(T) != "struct")
    return -1;
  auto [Entry, IsNew] = StructNumbers.emplace(T, StructNumbers.size());
  if (IsNew)
    flatten(Entry->second, T, 0, 0, false);
  return Entry->second;
}

static bool linesUp(Function &F, DISubroutineType &Signature) {
  auto Types = Signature.getTypeArray();
  return Signature.getCC() != dwarf::DW_CC_nocall && Types.size() == F.arg_size() + 1 &&
         none_of(Types, [](const DIType *T) { return classOf(withoutAliases(T)) == "struct"; });
}

static void printSlot(Function &F, unsigned Slot, const DIType *T) {
  Type *IR = Slot ? F.getArg(Slot - 1)->getType() : F.getReturnType();
  if (!T || (isPointer(T) ? !IR->isPointerTy() : T->getSizeInBits() != IR->getPrimitiveSizeInBits()))
    return;
  int Depth = 0;
  const DIType *Pointee = T;
  for (; isPointer(Pointee); ++Depth)
    Pointee = withoutAliases(cast<DIDerivedType>(Pointee)->getBaseType());
  int Struct = structNumber(Pointee);
  outs() << "slot\t" << F.getName() << '\t' << (Slot ? "arg" + std::to_string(Slot - 1) : "return") << '\t' << classOf(T) << '\t'
         << F.getDataLayout().getTypeSizeInBits(IR).getFixedValue() / 8 << '\t' << Depth << '\t' << classOf(Pointee) << '\t'
         << (Pointee ? Pointee->getSizeInBits() / 8 : 0) << '\t' << Struct << '\n';
}

int main(int Argc, char **Argv) {
  LLVMContext Context, PlainContext;
  SMDiagnostic Error;
  if (Argc != 3) {
    errs() << "usage: truth MODULE PLAIN\n";
    return 2;
  }
  std::unique_ptr<Module> M = parseIRFile(Argv[1], Error, Context), Plain = M ? parseIRFile(Argv[2], Error, PlainContext) : nullptr;
  if (!Plain) {
    Error.print(Argv[0], errs());
    return 1;
  }
  for (Function &F : *Plain)
    for (Instruction &I : instructions(F)) {
      noteMembers(&I, Plain->getDataLayout());
      for (Value *Operand : I.operands())
        noteMembers(Operand, Plain->getDataLayout());
    }
  DebugInfoFinder Finder;
  Finder.processModule(*M);
  for (const DIType *T : Finder.types())
    if (T->getTag() == dwarf::DW_TAG_typedef)
      TypedefNames.emplace(cast<DIDerivedType>(T)->getBaseType(), T->getName().str());
  for (Function &F : *M) {
    if (F.isDeclaration() || !F.getSubprogram() || !linesUp(F, *F.getSubprogram()->getType()))
      continue;
    auto Types = F.getSubprogram()->getType()->getTypeArray();
    for (unsigned Slot = 0; Slot < Types.size(); ++Slot)
      printSlot(F, Slot, withoutAliases(Types[Slot]));
  }
}
