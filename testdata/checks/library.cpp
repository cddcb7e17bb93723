// Each line that is marked with a check's name and a confidence must be reported, and no other.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

void use(long);

void grow(std::vector<char> &v, unsigned w, unsigned h) {
  v.resize(w * h); // narrow-multiply medium
}
void add(std::string &s, const char *p, int n) {
  s.append(p, n); // negative-size medium
}
void other_container() {
  std::vector<int> read, fixed;
  read.push_back(atoi(getenv("A")));
  fixed.push_back(2);
  use(fixed[0] + 1);
  use(read[0] + 1); // tainted-overflow high
}
void command() {
  std::string name;
  std::getline(std::cin, name);
  system(("ls " + name).c_str()); // tainted-command high
}

struct Action { virtual void run(const char *text) = 0; };
struct Print : Action { void run(const char *text) override { printf(text); } };
struct Keep : Action { void run(const char *text) override { puts(text); } };

void kept() { Keep keep; Action &action = keep; action.run(getenv("A")); }
void printed() {
  Print print;
  Action &action = print;
  action.run(getenv("A")); // tainted-format high
}
