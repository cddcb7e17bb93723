void risky(int);
void release(long *) noexcept;

struct guard {
  long *p;
  ~guard() { release(p); }
};

// want define i32 @_Z7guardedPli\(i64 %rdi, i32 %rsi\).* personality
// want invoke void @_Z5riskyi\(i32 %rsi\) to label %\S+ unwind label
// want landingpad
// want call i64 @__cxa_begin_catch
// want !define internal .* @sub_
int guarded(long *p, int n) {
  guard g{p};
  try {
    risky(n);
  } catch (int code) {
    return code;
  }
  return 0;
}
