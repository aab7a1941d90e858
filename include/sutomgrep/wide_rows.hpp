// A former header: see former.hpp.
#pragma once

#include "sutomgrep/moves.hpp"
