# Completion for fish. Commands, options, cards and demos are asked of the program, so none is listed here.

function __vivalab_offers
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l previous $words[-1]
    string match -q -- '--*' $previous; and set -e words[-1] # It may still lack its value.
    set -l help ($program --help $words[2..] 2>/dev/null)
    set -l value (printf '%s\n' $help | awk -v option=$previous '/^  --[^ ]+ [^ ]/ && $1 == option { print $2 }')

    if test $previous = --card
        $program cards 2>/dev/null | string replace -r '^(\S+) +\S+ +' '$1\t'
    else if test $previous = --set
        $program demos | awk -F '[ :=]+' -v typed=" $words " '
            /^[^ ]/ { chosen = index(typed, " " $1 " ") } chosen && /^    [^ ]+=/ { print $2 "=" }'
    else if test "$value" = DIR
        __fish_complete_directories $current
    else if test -n "$value"
        contains $value PATH FILE; and __fish_complete_path $current
    else if string match -q -- '-*' $current
        string replace -rf '^  (--\S+).*  ' '$1\t' -- $help
    else if string match -q '*COMMAND*' -- "$help[1]"
        string replace -rf '^  ([a-z]\S*).*  ' '$1\t' -- $help
    else if string match -q '*DEMO' -- "$help[1]"
        $program demos | string replace -rf '^(\S+): ' '$1\t'
    else if string match -q '* | *' -- "$help[1]"; and not contains -- $previous export import
        string replace -r '.*\]' '' -- $help[1] | string match -ra '[a-z]+'
    else
        __fish_complete_path $current
    end
end

complete -c vivalab --no-files --arguments '(__vivalab_offers)'
