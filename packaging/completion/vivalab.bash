# shellcheck shell=bash
# Completion for bash. Commands, options, cards and demos are asked of the program, so none is listed here.

_vivalab_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$(cat)" -- "$cur")
}

_vivalab() {
    # shellcheck disable=SC2034
    local cur prev words cword split
    _init_completion -s || return
    local program=${words[0]/#\~/$HOME} typed=("${words[@]:1:cword-1}") help value
    [[ ${typed[*]: -1} == --* ]] && unset 'typed[-1]' # It may still lack its value.
    help=$("$program" --help "${typed[@]}" 2>/dev/null)
    value=$(awk -v option="$prev" '/^  --[^ ]+ [^ ]/ && $1 == option { print $2 }' <<<"$help")

    if [[ $prev == --card ]]; then
        _vivalab_offer < <("$program" cards 2>/dev/null | awk '$1 ~ /^[[:alnum:]._-]+$/ { print $1 }')
    elif [[ $prev == --set ]]; then
        compopt -o nospace
        _vivalab_offer < <("$program" demos | awk -F '[ :=]+' -v typed=" ${words[*]} " '
            /^[^ ]/ { chosen = index(typed, " " $1 " ") } chosen && /^    [^ ]+=/ { print $2 "=" }')
    elif [[ $value == DIR ]]; then
        _filedir -d
    elif [[ -n $value ]]; then
        [[ $value == PATH || $value == FILE ]] && _filedir
    elif [[ $cur == -* ]]; then
        _vivalab_offer < <(awk '/^  --/ { print $1 }' <<<"$help")
    else
        case ${help%%$'\n'*} in
        *COMMAND*) _vivalab_offer < <(awk '/^  [a-z]/ { print $1 }' <<<"$help") ;;
        *DEMO) _vivalab_offer < <("$program" demos | awk -F : '/^[^ ]/ { print $1 }') ;;
        *' | '*)
            if [[ $prev == export || $prev == import ]]; then
                _filedir
            else
                _vivalab_offer < <(grep -m 1 '^Usage' <<<"$help" | cut -d ']' -f 2 | grep -o '[a-z]\+')
            fi
            ;;
        *) _filedir ;;
        esac
    fi
}

complete -F _vivalab vivalab
