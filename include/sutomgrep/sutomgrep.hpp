// The whole library. It never prints or exits: it throws the errors of sutomgrep/error.hpp.
#pragma once

#include "sutomgrep/board.hpp"
#include "sutomgrep/clue.hpp"
#include "sutomgrep/coach.hpp"
#include "sutomgrep/error.hpp"
#include "sutomgrep/game.hpp"
#include "sutomgrep/lexicon.hpp"
#include "sutomgrep/marks.hpp"
#include "sutomgrep/matcher.hpp"
#include "sutomgrep/messages.hpp"
#include "sutomgrep/ranking.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/search.hpp"
#include "sutomgrep/session.hpp"
#include "sutomgrep/solve.hpp"
#include "sutomgrep/tally.hpp"
#include "sutomgrep/word.hpp"
