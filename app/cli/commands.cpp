#include "app/cli/commands.h"

#include "app/cli/output.h"
#include "app/deck/suggest.h"

namespace vivalab::cli {
namespace {

struct Command {
    QString name;
    QString operands;
    QString summary;
    QStringList options; ///< Beyond the common ones.
    ExitCode (*run)(const Invocation&) = nullptr;

    bool takes(const QString& option) const {
        static const QStringList common{"deck", "data-dir", "card", "h", "help", "version"};
        return common.contains(option) || options.contains(option);
    }
};

const QList<Command>& allCommands() {
    static const QList<Command> commands{
        {"", "", "Open the window", {}, nullptr},
        {"cards", "[PATH…]", "List the cards", {"json"}, cards},
        {"exercises",
         "[PATH…]",
         "List the design cases, estimates, debugging cases and coding exercises",
         {"json"},
         exercises},
        {"solve",
         "ID [FILE.py]",
         "Test your solution to a coding exercise, or print its start",
         {"json", "python", "seed"},
         solve},
        {"search", "WORD…", "Find cards by their text, best first", {"json"}, search},
        {"check", "[PATH…]", "Report what is wrong in card files", {"json"}, check},
        {"schema", "", "Print the JSON Schema of card files, for editors", {}, schema},
        {"new", "ID", "Start a card, or a copy of the bundled card with that id", {"out"}, newCard},
        {"import",
         "PATH",
         "Turn a file or a folder of notes, CSV or an Anki deck into cards",
         {"out", "encoding", "layout", "question", "answer", "dry-run", "json"},
         importCards},
        {"export",
         "FILE [PATH…]",
         "Write cards as .apkg, .html, .csv or .pdf",
         {"only", "role", "projects"},
         exportCards},
        {"demos", "", "List the simulations, with their parameters and metrics", {"json"}, demos},
        {"sim", "DEMO", "Run a simulation", {"json", "set", "seed", "runs", "threads", "csv", "plot", "chart"}, sim},
        {"verify",
         "[PATH…]",
         "Run every claim, and the control that must break it",
         {"json", "seed", "seeds", "threads", "margin", "plot"},
         verify},
        {"probe",
         "MODEL",
         "Measure the residual stream of a trained transformer",
         {"json", "text", "tokens", "fresh", "download", "revision", "record", "plot", "chart", "seed", "threads"},
         probe},
        {"mark",
         "",
         "Mark a typed or spoken answer to a card",
         {"json", "text", "audio", "length", "large", "download", "threads"},
         mark},
        {"check-points",
         "[PATH…]",
         "Mark the model answers against their own points",
         {"json", "large", "download", "threads"},
         checkPoints},
        {"plan",
         "",
         "Show how ready you are, and today's queue",
         {"json", "interview", "minutes", "role", "level"},
         plan},
        {"progress", "show | export FILE | import FILE", "Show, export or merge your reviews", {"json"}, progress},
    };
    return commands;
}

const Command& findCommand(const QString& name) {
    QStringList names;
    for (const Command& command : allCommands()) {
        if (command.name == name) {
            return command;
        }
        names << command.name;
    }
    const QString nearest = deck::nearestName(name, names.mid(1));
    throw CommandError(WrongUsage,
                       QString("unknown command '%1'%2")
                           .arg(name, nearest.isEmpty() ? "" : QString("; did you mean '%1'?").arg(nearest)));
}

void printHelp(const Command& command) {
    if (command.run) {
        printLine(QString("Usage: vivalab %1 [OPTION…] %2").arg(command.name, command.operands).trimmed());
        printLine("\n" + command.summary + ".");
    } else {
        printLine(
            "Usage: vivalab [COMMAND] [OPTION…]\n\n"
            "Practise machine-learning interview answers, and run the experiment behind each claim.\n\nCommands:");
        QList<QStringList> rows;
        for (const Command& each : allCommands()) {
            rows.append({each.run ? each.name + " " + each.operands : "(none)", each.summary});
        }
        printTable(rows, "  ");
    }
    printLine("\nOptions:");
    QList<QStringList> rows;
    for (const QCommandLineOption& option : allOptions()) {
        if (const QString name = option.names().last(); command.takes(name)) {
            rows.append({"--" + name + " " + option.valueName(), option.description()});
        }
    }
    printTable(rows, "  ");
    if (!command.run) {
        printLine(
            "\n'vivalab COMMAND --help' lists a command's own options. Given PATH…, a command reads those\n"
            "instead of the bundled decks. Exit status: 0 success, 1 a failed check or bad input, 2 wrong usage.");
    }
}

} // namespace

std::optional<ExitCode> runCommand(const Invocation& invocation) {
    const QString name = invocation.command();
    const Command& command = findCommand(name);
    if (invocation.has("help")) {
        printHelp(command);
        return Success;
    }
    if (invocation.has("version")) {
        printLine("Vivalab " VIVALAB_VERSION);
        return Success;
    }
    const QString subject = command.run ? "'" + command.name + "'" : "the window";
    for (const QString& option : invocation.optionsGiven()) {
        if (!command.takes(option)) {
            throw CommandError(WrongUsage, QString("%1 does not take --%2").arg(subject, option));
        }
    }
    if (command.operands.isEmpty() && !invocation.operands().isEmpty()) {
        throw CommandError(WrongUsage, QString("%1 does not take '%2'").arg(subject, invocation.operands().front()));
    }
    return command.run ? std::optional(command.run(invocation)) : std::nullopt;
}

} // namespace vivalab::cli
