#compdef vivalab
# Completion for zsh. Commands, options, cards and demos are asked of the program, so none is listed here.

local program=${(Q)words[1]/#\~/$HOME} previous=$words[CURRENT-1] value
local -a typed=("${(@Q)words[2,CURRENT-1]}") help offers
[[ $previous == --* ]] && typed[-1]=() # It may still lack its value.
help=("${(@f)$($program --help $typed 2>/dev/null)}")
if [[ $PREFIX == --*=* ]]; then
    previous=${PREFIX%%=*}
    compset -P 1 '*='
fi
value=$(print -rl -- $help | awk -v option=$previous '/^  --[^ ]+ [^ ]/ && $1 == option { print $2 }')

if [[ $previous == --card ]]; then
    compadd -- ${(f)"$($program cards 2>/dev/null | awk '{ print $1 }')"}
elif [[ $previous == --set ]]; then
    compadd -S = -- ${(f)"$($program demos | awk -F '[ :=]+' -v typed=" $words " '
        /^[^ ]/ { chosen = index(typed, " " $1 " ") } chosen && /^    [^ ]+=/ { print $2 }')"}
elif [[ $value == DIR ]]; then
    _files -/
elif [[ -n $value ]]; then
    [[ $value == (PATH|FILE) ]] && _files
elif [[ $PREFIX == -* ]]; then
    offers=(${(f)"$(print -rl -- $help | awk -F '  +' '/^  --/ { sub(/ .*/, "", $2); print $2 ":" $3 }')"})
    _describe option offers
elif [[ $help[1] == *COMMAND* ]]; then
    offers=(${(f)"$(print -rl -- $help | awk -F '  +' '/^  [a-z]/ { sub(/ .*/, "", $2); print $2 ":" $3 }')"})
    _describe command offers
elif [[ $help[1] == *DEMO ]]; then
    offers=(${(f)"$($program demos | sed -n 's/^\([^ ]*\): /\1:/p')"})
    _describe demo offers
elif [[ $help[1] == *' | '* && $previous != (export|import) ]]; then
    compadd -- ${(M)${=help[1]#*\]}:#[a-z]*}
else
    _files
fi
