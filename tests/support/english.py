"""What `Intl` gives for British English, for tests without a browser."""


class English:
    first_weekday = 0

    def number(self, value):
        return f"{value:,}"

    def percent(self, share):
        return f"{share:.0%}"

    def date(self, day, style):
        patterns = {"long": "{d} %B %Y", "short": "{d} %b", "month": "%B %Y", "weekday": "%a"}
        return day.strftime(patterns[style].format(d=day.day))
