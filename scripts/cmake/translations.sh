#!/bin/sh
# translations.sh GETTEXT_FOLDER FILE.po...: prints the source of sutomgrep::translations().
#
# gettext's tools check each file, and hand over its entries one by one. The rule for plurals is an
# expression in C, and so the compiler reads it.
set -eu
PATH=$1:$PATH
shift

# msgexec runs this for each translated form, which is its input.
# shellcheck disable=SC2016
print_form='printf "    {R\"po(%s)po\", %s, R\"po(" "$MSGEXEC_MSGID" "${MSGEXEC_PLURAL_FORM:-0}"
            cat; echo ")po\"},"'

echo '#include "text/translation.hpp"'
echo 'namespace sutomgrep {'
entries=
for file in "$@"; do
  code=$(basename "$file" .po)
  msgfmt --check --output-file=/dev/null "$file"
  finished=$(msgattrib --translated --no-fuzzy --no-obsolete --force-po "$file")
  echo "constexpr Translation::Form forms_${code}[] = {"
  printf '%s\n' "$finished" | msgexec sh -c "$print_form"
  echo '};'
  rule=$(msgexec --input="$file" 0 | tr '\0' '\n' | sed -n 's/^Plural-Forms:.*plural=\([^;]*\).*/\1/p')
  entries="$entries{\"$code\", []([[maybe_unused]] std::size_t n) -> std::size_t { return $rule; }, forms_$code},"
done
echo "constexpr Translation all[] = {$entries};"
echo 'std::span<const Translation> translations() { return all; }'
echo '}'
