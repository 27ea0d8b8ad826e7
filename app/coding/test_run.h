#pragma once

#include "app/coding/report.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace vivalab::coding {

/// The key of settings.ini that names the candidate's choice of Python.
inline constexpr const char* pythonSetting = "python";

struct Solution {
    QString text;
    QString problem; ///< With the file's name.
    QString folder;  ///< Where its own modules are, if it has any.
};

Solution readSolution(const QString& path);

/// The chosen one alone, or else each on the path, in its order.
QStringList pythonsToTry(const QString& chosen);

/// Tests one solution in a process and a folder of its own. Destroying it ends the process, and all that that started.
class TestRun : public QObject {
    Q_OBJECT

public:
    /// It uses the first of `pythons` that has NumPy. The seed draws the random inputs.
    TestRun(const deck::Card& card, const Solution& solution, QStringList pythons, quint32 seed,
            QObject* parent = nullptr);
    ~TestRun() override;

signals:
    void finished(const vivalab::coding::Report& report);

private:
    void startNext();
    void stop(const QString& reason);
    void collect();
    void refuse(const QString& problem, bool lacksPython = false);

    deck::Code m_code;
    QStringList m_pythons;
    QTemporaryDir m_folder;
    QProcess m_process;
    QTimer m_deadline;
    qint64 m_group = 0;
    qint64 m_written = 0;
    QString m_ending;
};

/// The same, waited for. Ctrl+C ends it.
Report runTests(const deck::Card& card, const Solution& solution, const QStringList& pythons, quint32 seed);

} // namespace vivalab::coding
