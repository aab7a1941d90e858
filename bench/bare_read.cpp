// Reads a file and does nothing else: the yardstick of bench/search.py.
#include <fcntl.h>
#include <unistd.h>

#include <array>

int main(int argc, char** argv) {
  static std::array<char, 128 << 10> buffer;
  const int fd = argc == 2 ? open(argv[1], O_RDONLY) : -1;
  ssize_t size = 0;
  do {
    size = read(fd, buffer.data(), buffer.size());
  } while (size > 0);
  return size < 0 ? 1 : 0;
}
