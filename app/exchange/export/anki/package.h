#pragma once

#include <QMap>
#include <QStringList>

#include <stop_token>

namespace vivalab::exchange::anki {

struct Note {
    QString guid; ///< Anki knows a note again by this alone.
    QString deck; ///< Within the deck "Vivalab".
    QStringList fields;
    QString sortText;
    QStringList tags;
};

struct Package {
    QList<Note> notes;
    QMap<QString, QByteArray> media; ///< By file name.
    QString css;
    qint64 modified = 0; ///< Seconds since 1970.
};

/// The bytes of an .apkg in the oldest layout, which every Anki reads. Throws std::exception, also once stopped.
QByteArray pack(const Package& package, const std::stop_token& stop);

} // namespace vivalab::exchange::anki
