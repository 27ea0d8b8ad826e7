#include "app/cli/invocation.h"

#include "app/deck/own_decks.h"
#include "app/deck/suggest.h"
#include "app/evidence/resolve.h"

#include <QStandardPaths>

namespace vivalab::cli {

const QList<QCommandLineOption>& allOptions() {
    static const QList<QCommandLineOption> options{
        {"deck", "Also read the cards in this file or folder; repeatable", "PATH"},
        {"data-dir", "Keep settings and progress in this folder", "DIR"},
        {"card", "Open or select one card", "ID"},
        {"json", "Print JSON"},
        {"out", "Write the cards into this folder", "DIR"},
        {"encoding", "Read the file in this encoding, such as windows-1252 (default UTF-8)", "NAME"},
        {"layout", "Read the file in this layout, such as quizlet or semicolons (default: the one that fits)", "NAME"},
        {"question", "Take the questions from this column or field, by name or number", "COLUMN"},
        {"answer", "Take the answers from this one", "COLUMN"},
        {"dry-run", "Report what would be imported, and write nothing"},
        {"set", "Set a demo's parameter; repeatable", "NAME=VALUE"},
        {"seed", "Start the random numbers from this seed (default 1)", "N"},
        {"runs", "Repeat the demo this many times", "N"},
        {"threads", "Use this many threads (default: one a core)", "N"},
        {"csv", "Print every series as CSV"},
        {"plot", "Save a chart as .png, .svg or .csv; for verify, a folder for all of them", "PATH"},
        {"chart", "Choose the chart that --plot saves", "ID"},
        {"seeds", "Verify on this many consecutive seeds", "N"},
        {"margin", "Also require four standard errors between each result and its band's edge"},
        {"text", "The text to run through the model, or to mark", "TEXT"},
        {"tokens", "Or its token ids, separated by commas", "IDS"},
        {"audio", "Or the spoken answer, as a WAV file", "FILE"},
        {"length", "Mark against the basics (default) or the solid answer", "NAME"},
        {"large", "Use the larger, slower models"},
        {"fresh", "Also run the same architecture freshly initialized, as --plot and --record do"},
        {"download", "Fetch the model into the Hugging Face cache, or resume doing so"},
        {"revision", "The named model's branch or commit (default main)", "NAME"},
        {"record", "Save the curves for a card's recorded claim", "FILE"},
        {"interview", "Plan for an interview on this day, such as 2027-03-15", "DATE"},
        {"minutes", "Plan for this many minutes a day", "N"},
        {"role", "Plan for this role: " + deck::roleIds().join(", "), "ID"},
        {"level", "Plan for this level: " + deck::levelIds().join(", "), "ID"},
        {"python", "Run the tests with this Python", "FILE"},
        {"only", "Export just your core set or your weak cards: core, weak", "NAME"},
        {"projects", "Include the cards of your own projects"},
        {{"h", "help"}, "Show this help"},
        {"version", "Show the version"},
    };
    return options;
}

Invocation::Invocation(const QStringList& arguments) {
    m_parser.addOptions(allOptions());
    if (!m_parser.parse(arguments)) {
        throw CommandError(WrongUsage, m_parser.errorText());
    }
}

std::uint64_t Invocation::number(const QString& option, std::uint64_t fallback, std::uint64_t min,
                                 std::uint64_t max) const {
    if (!has(option)) {
        return fallback;
    }
    bool valid = false;
    const std::uint64_t given = value(option).toULongLong(&valid);
    if (!valid || given < min || given > max) {
        throw CommandError(WrongUsage, QString("--%1 takes a whole number from %2 to %3, not '%4'")
                                           .arg(option, QString::number(min), QString::number(max), value(option)));
    }
    return given;
}

QString Invocation::choice(const QString& option, const QStringList& choices, const QString& fallback) const {
    if (has(option) && !choices.contains(value(option))) {
        throw CommandError(WrongUsage,
                           QString("--%1 takes one of %2, not '%3'").arg(option, choices.join(", "), value(option)));
    }
    return has(option) ? value(option) : fallback;
}

std::uint64_t Invocation::seed() const {
    // A larger seed would not survive being read back from JSON as a double.
    constexpr std::uint64_t largestExactInteger = (std::uint64_t{1} << 53) - 1;
    return number("seed", evidence::defaultSeed, 0, largestExactInteger);
}

int Invocation::threads() const {
    return static_cast<int>(number("threads", 0, 1, engine::maxThreads));
}

QString Invocation::dataFolder() const {
    return has("data-dir") ? value("data-dir") : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QString Invocation::plotFile() const {
    if (has("plot") && !QStringList{"png", "svg", "csv"}.contains(QFileInfo(value("plot")).suffix().toLower())) {
        throw CommandError(WrongUsage, "--plot takes a file name that ends in .png, .svg or .csv");
    }
    return value("plot");
}

deck::Library Invocation::library(const QStringList& paths) const {
    return paths.isEmpty() ? evidence::loadCheckedLibrary({deck::bundledDecks},
                                                          deck::OwnDecks(dataFolder()).paths() + values("deck"))
                           : evidence::loadCheckedLibrary({}, paths + values("deck"));
}

QList<deck::Card> Invocation::selectedCards(const deck::Library& loaded) const {
    if (!has("card")) {
        return loaded.cards;
    }
    if (const deck::Card* card = loaded.findCard(value("card"))) {
        return {*card};
    }
    QStringList ids;
    for (const deck::Card& card : loaded.cards) {
        ids << card.id;
    }
    const QString nearest = deck::nearestName(value("card"), ids);
    const QString hint = nearest.isEmpty() ? "'vivalab cards' lists them" : QString("did you mean '%1'?").arg(nearest);
    throw CommandError(Failure, QString("no card has the id '%1'; %2").arg(value("card"), hint));
}

} // namespace vivalab::cli
