"""The bot that plays a campaign, such as the Journey, from its first step to its end."""
