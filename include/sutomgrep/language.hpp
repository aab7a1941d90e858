#pragma once

namespace sutomgrep {

/// A language that has a built-in word list.
enum class Language { french, english };

/// Whose answers the weights of a built-in list are fitted to. The usual ones are Sutom's in
/// French, and Wordle's in English. Le Mot's are for French words of five letters.
enum class Weighing { usual, lemot };

}  // namespace sutomgrep
