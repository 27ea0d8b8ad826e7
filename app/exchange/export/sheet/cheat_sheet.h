#pragma once

#include "app/deck/card.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace vivalab::exchange {

/// Writes cards as a printable PDF, a step at a time from the event loop, and runs one claim of each for its chart.
/// The file is replaced only on success. Destroying the export, or starting it again, abandons the work.
class CheatSheetExport : public QObject {
    Q_OBJECT
public:
    explicit CheatSheetExport(QObject* parent = nullptr);
    ~CheatSheetExport() override;

    /// Emits nothing before it returns.
    void start(const QList<deck::Card>& cards, const QString& subtitle, const QString& path);

signals:
    void progressed(double share);
    /// `error` is empty on success.
    void finished(const QString& error);

private:
    class Job;

    void step();

    std::unique_ptr<Job> m_job;
    QTimer m_timer;
};

} // namespace vivalab::exchange
