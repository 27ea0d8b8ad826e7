#pragma once

#include "app/study/store/store.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTimeZone>

namespace vivalab::test {

inline study::Moment moment(const char* iso) {
    return study::Moment::of(QDateTime::fromString(iso, Qt::ISODate));
}

/// Noon UTC, counting from 1 March 2026.
inline study::Moment noon(int day, int minutesLater = 0) {
    return study::Moment::of(
        QDateTime(QDate(2026, 3, 1).addDays(day), {12, 0}, QTimeZone::utc()).addSecs(60 * minutesLater));
}

inline QDate date(int day) {
    return noon(day).toDateTime().date();
}

/// Ranked cards "DECK0", "DECK1", … that are each expected to take a minute.
inline QList<deck::Card> minuteCards(int count, const QString& deck = "c") {
    QList<deck::Card> cards;
    cards.reserve(count);
    for (int i = 0; i < count; ++i) {
        cards.append({.id = deck + QString::number(i), .rank = i + 1, .basics = {.seconds = 30}, .deck = deck});
    }
    return cards;
}

inline deck::Card detailedCard() {
    return {.id = "full",
            .basics = {20, "Short", {{"rate", "Gives the rate"}, {"", "Names the cause"}}},
            .followUps = {{"Why?"}, {"When?"}, {"How?"}},
            .redFlags = {{"flat", "Says that it stays flat", "It grows.", "growth", "It grows"}, {"", "Rambles"}},
            .claims = {{.id = "growth", .text = "It grows."}},
            .deck = "norms"};
}

inline study::Attempt detailedAttempt() {
    using namespace std::chrono_literals;
    return {.typed = "Größe\n\"√L\"; DROP TABLE reviews 🙂",
            .time = 25s,
            .hintsUsed = 1,
            .points = {{"rate", false}, {"Names the cause", true}},
            .followUps = {{"Why?", "Because", 9s, false}},
            .redFlags = {{"flat", true}}};
}

inline study::Review detailedReview(int day = 0) {
    using namespace std::chrono_literals;
    study::Review review = makeReview(detailedCard(), detailedAttempt(), study::Grade::Hard, noon(day));
    review.entry.at.offsetSeconds = 19'800;
    review.entry.limit = 20s;
    review.entry.spent = 70s;
    review.mode = "daily";
    review.speech = study::Speech{1200ms, 2};
    review.recording = "a.wav";
    return review;
}

inline study::Review plainReview(const QString& card, int day, study::Grade grade = study::Grade::Good) {
    return {card, {noon(day), grade}};
}

inline study::Store loadedStore(const QString& folder) {
    study::Store store(folder);
    if (const QString notice = store.load(noon(1000)); !notice.isEmpty()) {
        qFatal("%s", qPrintable(notice));
    }
    return store;
}

inline qsizetype reviewCount(const QString& folder) {
    const study::Store store = loadedStore(folder);
    qsizetype count = 0;
    for (const study::CardHistory& card : store.history().cards()) {
        count += card.entries.size();
    }
    return count;
}

inline std::optional<study::StoreError> errorFrom(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const study::StoreError& error) {
        return error;
    }
}

inline bool failsWith(study::StoreError::Kind kind, const std::function<void()>& work) {
    const std::optional<study::StoreError> error = errorFrom(work);
    if (error && error->kind != kind) {
        qWarning("%s", error->what());
    }
    return error && error->kind == kind;
}

inline QByteArray readBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QByteArray exported(const QString& folder) {
    const QTemporaryDir scratch;
    study::Store(folder).exportLog(scratch.filePath("log"));
    return readBytes(scratch.filePath("log"));
}

inline QString writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

} // namespace vivalab::test
