#pragma once

#include "app/deck/exercises/exercise.h"

namespace vivalab::coding {

struct TestResult {
    QString name;
    bool passed = false;
    QString input;
    QString expected;
    QString got;
    QString error;   ///< In place of a value.
    QString mistake; ///< The known mistake that gives the same value, in Markdown.
    int line = 0;    ///< Of the error in the solution, if it is there.

    /// All of a failure, as plain text.
    QString message() const;
};

/// What one run of the tests found.
struct Report {
    QList<TestResult> tests; ///< Every test of the exercise. Those that were not reached have failed.
    QString problem;         ///< What kept the tests from running to their end.
    int line = 0;
    QString mistakeId;
    QString printed;
    bool lacksPython = false;
    bool ran = false; ///< Whether the solution was reached, so that a failure is its own.

    qsizetype passes() const;
    bool passed() const { return problem.isEmpty() && passes() == tests.size(); }
};

/// From what runner.py wrote. `ending` says why it stopped, in case it did so before it was done.
Report readReport(const deck::Code& code, const QByteArray& lines, const QString& ending);

} // namespace vivalab::coding
