#pragma once

#include "app/deck/library.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace vivalab::cli {

enum ExitCode { Success = 0, Failure = 1, WrongUsage = 2 };

/// Ends the program with a message.
class CommandError : public std::runtime_error {
public:
    CommandError(ExitCode exitCode, const QString& message)
        : std::runtime_error(message.toStdString()), code(exitCode) {}
    ExitCode code;
};

/// Every option of every command.
const QList<QCommandLineOption>& allOptions();

/// A parsed command line. Its functions throw CommandError for what the user got wrong.
class Invocation {
public:
    explicit Invocation(const QStringList& arguments);

    /// Empty when the window is wanted.
    QString command() const { return m_parser.positionalArguments().value(0); }
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    QStringList optionsGiven() const { return m_parser.optionNames(); }

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    std::uint64_t number(const QString& option, std::uint64_t fallback, std::uint64_t min, std::uint64_t max) const;
    QString choice(const QString& option, const QStringList& choices, const QString& fallback = {}) const;
    std::uint64_t seed() const;
    int threads() const;
    QString dataFolder() const;

    /// What --plot names, if anything. Ask before a long run, so that a typing slip does not cost one.
    QString plotFile() const;

    /// `paths`, or else the bundled decks and the candidate's own, together with every --deck.
    deck::Library library(const QStringList& paths) const;
    deck::Library library() const { return library(operands()); }

    /// The card that --card names, or all of them.
    QList<deck::Card> selectedCards(const deck::Library& loaded) const;

private:
    QCommandLineParser m_parser;
};

} // namespace vivalab::cli
